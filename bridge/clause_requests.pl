:- module(lemmata_clause_requests,
          [ clause_request/3            % +Name, +Args, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(lemmata(clauses/clause)).
:- use_module(lemmata(clauses/enigma)).

/** <module> The requests for first-order clauses, which cross as TPTP text
*/

%!  clause_request(+Name, +Args, -Result) is det.
clause_request(read, [File], Rows) :-
    read_clauses(File, Clauses),
    findall([Name, Role, Text],
            ( is_list(Clauses),
              member(clause(Name, Role, Literals), Clauses),
              clause_text(Literals, Text)
            ),
            Rows).
clause_request(cut, [Source, Text, Prefix], [Plain, Closed, Denials]) :-
    parse_clause(Source, Text, Literals),
    clause_text(Literals, Plain),
    closed_text(Literals, Closed),
    negation(Prefix, Literals, Units),
    maplist(clause_text, Units, Denials).
clause_request(features, [Texts], Rows) :-
    findall([Counts, Walks],
            ( member(Text, Texts),
              parse_clause(clause, Text, Literals),
              clause_counts(Literals, Counts),
              clause_walks(Literals, Walks)
            ),
            Rows).
