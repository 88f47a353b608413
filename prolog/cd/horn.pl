:- module(lemmata_horn,
          [ horn_problem/3,             % +Clauses, +HasConjecture, -Problem
            horn_clauses/2,             % +Problem, -Clauses
            rule_count/2,               % +Problem, -Count
            horn_text/4,                % +Notation, +Problem, +Formula, -Text
            write_horn_problem/1,       % +Problem
            write_horn_proof/3          % +Style, +Problem, +Proof
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, reverse/2, select/3]).
:- use_module('../clauses/clause', [clause_text/2]).
:- use_module('../errors').
:- use_module(formula, [formula_symbol/2, must_be_formula/1]).
:- use_module(problem, [in_own_symbols/3, proved_goal/4]).
:- use_module(render, [proof_dag/2, proof_formulas/2]).
:- use_module(write, [formula_texts/3, joint_texts/3, tptp_name/2]).

/** <module> Further rules, as further constructors of proof terms

A rule from P(A) and P(B) to P(C) is the axiom i(P(A), i(P(B), P(C))), and a proper axiom is P(A). Here
i/2 is none of the problem's own symbols. So the proof term rule(X, Y) is the D-term d(d(rule, X), Y),
and every D-term is such a term or a start on one, as only a whole P(...) can be a minor premise. The
enumerator and the checker need not know of rules at all.

The proper axioms come first, and then the rules, each in the order of the input. The problem's arrow
is horn(Symbol), where Symbol is what i/2 is called in its own symbols.
*/

%!  horn_problem(+Clauses, +HasConjecture, -Problem) is det.
%
%   Clauses are as from clausify/3.
horn_problem(Clauses, HasConjecture, Problem) :-
    Problem = problem(Axioms, Goals, origin(Predicate, horn(Fresh), HasConjecture, Names)),
    Names = names(detachment, AxiomNames, GoalNames),
    maplist(horn_clause(Predicate), Clauses, Classes),
    findall(Name-Fact, member(rule(Name, [], Fact), Classes), Facts),
    (   memberchk(rule(_, [_|_], _), Classes)
    ->  true
    ;   inappropriate("no clause is the rule of detachment, or any other rule", [])
    ),
    once(( between(0, inf, Number),
           atom_concat(then, Number, Fresh),
           \+ formula_symbol(Clauses, Fresh/2)
         )),
    findall(Name-Rule,
            ( member(rule(Name, [First|Others], Head), Classes),
              reverse([First|Others], Premises),
              foldl(premise(Fresh), Premises, Head, Rule)
            ),
            Rules),
    append(Facts, Rules, Named),
    findall(Name, member(Name-_, Named), AxiomNames),
    findall(Axiom, (member(_-Own, Named), in_own_symbols(Problem, Own, Axiom)), Axioms),
    findall(Name, member(goal(Name, _), Classes), GoalNames),
    findall(Goal, (member(goal(_, Own), Classes), maplist(in_own_symbols(Problem), Own, Goal)), Goals).

horn_clause(Predicate, clause(Name, Literals0), Class) :-
    list_to_set(Literals0, Literals),
    (   maplist(of_predicate(Predicate), Literals),
        (   select(+Head, Literals, Body)
        ->  Class = rule(Name, Atoms, Head)
        ;   Literals = [_|_],
            Body = Literals,
            Class = goal(Name, Atoms)
        ),
        maplist(negative, Atoms, Body)
    ->  true
    ;   inappropriate("clause ~q is not a rule, a proper axiom or a goal", [Name])
    ).

of_predicate(Predicate, Literal) :-
    arg(1, Literal, Atom),
    Atom =.. [Predicate, Formula],
    must_be_formula(Formula).

negative(Atom, -Atom).

premise(Arrow, Premise, Conclusion, Rule) :-
    Rule =.. [Arrow, Premise, Conclusion].

%!  horn_clauses(+Problem, -Clauses) is semidet.
%
%   The clauses of a problem with further rules, as from clausify/3.
horn_clauses(Problem, Clauses) :-
    Problem = problem(Axioms, Goals, origin(_, horn(_), _, names(_, AxiomNames, GoalNames))),
    foldl(axiom_clause(Problem), Axioms, AxiomNames, Clauses, Denials),
    foldl(goal_clause(Problem), Goals, GoalNames, Denials, []).

axiom_clause(Problem, Axiom, Name, [clause(Name, Literals)|Clauses], Clauses) :-
    literals(Problem, Axiom, Literals).

goal_clause(Problem, Goal, Name, [clause(Name, Literals)|Clauses], Clauses) :-
    maplist(in_own_symbols(Problem), Goal, Atoms),
    maplist(negative, Atoms, Literals).

literals(Problem, Formula, Literals) :-
    (   Formula = i(Premise, Conclusion)
    ->  in_own_symbols(Problem, Premise, Atom),
        Literals = [-Atom|More],
        literals(Problem, Conclusion, More)
    ;   in_own_symbols(Problem, Formula, Atom),
        Literals = [+Atom]
    ).

%!  rule_count(+Problem, -Count) is det.
%
%   How many of the axioms stand for rules. With detachment alone, none does.
rule_count(problem(Axioms, _, origin(_, Arrow, _, _)), Count) :-
    findall(rule, (Arrow = horn(_), member(i(_, _), Axioms)), Rules),
    length(Rules, Count).

%!  horn_text(+Notation, +Problem, +Formula, -Text) is det.
%
%   A theorem without its predicate, or a rule such as `Cpq, p |- q`.
horn_text(Notation, Problem, Formula, Text) :-
    literals(Problem, Formula, Literals),
    maplist(arg(1), Literals, Atoms),
    maplist(arg(1), Atoms, Formulas),
    (   formula_texts(Notation, Formulas, [Theorem])
    ->  Text = Theorem
    ;   joint_texts(Notation, Formulas, Texts),
        once(append(Premises, [Conclusion], Texts)),
        atomic_list_concat(Premises, ', ', List),
        format(string(Text), "~w |- ~w", [List, Conclusion])
    ).

%!  write_horn_problem(+Problem) is semidet.
write_horn_problem(Problem) :-
    horn_clauses(Problem, Clauses),
    forall(member(clause(Name, Literals), Clauses),
           ( tptp_name(Name, Text),
             write_cnf(Text, Literals, "")
           )).

write_cnf(Name, Literals, Source) :-
    (   sub_string(Source, _, _, _, "inference(")
    ->  Role = plain
    ;   memberchk(+_, Literals)
    ->  Role = axiom
    ;   Role = negated_conjecture
    ),
    clause_text(Literals, Text),
    format("cnf(~w, ~w, ~w~w).~n", [Name, Role, Text, Source]).

%!  write_horn_proof(+Style, +Problem, +Proof) is semidet.
%
%   As proof_text/4. A step that only starts on a rule has no line, and its number is skipped.
write_horn_proof(Style, Problem, Proof) :-
    horn_clauses(Problem, Clauses),
    Proof = proof(Axioms, Lines, Roots, _),
    proof_formulas(Proof, Formulas),
    findall(Number-[], nth1(Number, Axioms, _), Leaves),
    length(Formulas, Last),
    length(Terms, Last),
    append(Leaves, Applied, Terms),
    compound_name_arguments(Table, terms, Terms),
    maplist(applied(Table), Lines, Applied),
    forall(( nth1(Number, Formulas, Formula),
             arg(Number, Table, Rule-Premises),
             ( Premises == [] -> true ; Formula \= i(_, _) )
           ),
           ( nth1(Rule, Clauses, clause(Name, _)),
             write_line(Style, Problem, Roots, Number-Formula, Name, [Rule|Premises])
           )),
    forall(Style == tstp, write_contradiction(Problem, Clauses, Proof)).

applied(Table, line(Major, Minor, _), Rule-Premises) :-
    arg(Major, Table, Rule-Earlier),
    append(Earlier, [Minor], Premises).

write_line(tstp, Problem, _, Number-Formula, Name, Cited) :-
    literals(Problem, Formula, Literals),
    (   Cited = [_]
    ->  file_source(Name, Source)
    ;   resolution_source(Cited, Source)
    ),
    write_cnf(Number, Literals, Source).
write_line(meredith(Notation), Problem, Roots, Number-Formula, Name, [_|Premises]) :-
    horn_text(Notation, Problem, Formula, Text),
    (   memberchk(Number, Roots)
    ->  format("*~d. ~w", [Number, Text])
    ;   Formula = i(_, _)
    ->  format(" ~d. rule ~q: ~w", [Number, Name, Text])
    ;   format(" ~d. ~w", [Number, Text])
    ),
    (   Premises == []
    ->  nl
    ;   atomic_list_concat(Premises, ', ', List),
        format(" = ~q(~w)~n", [Name, List])
    ).

write_contradiction(Problem, Clauses, Proof) :-
    proof_dag(Proof, Dag),
    proved_goal(Problem, Dag, Alternative, proof(Axioms, _, Roots, _)),
    length(Axioms, Count),
    Place is Count + Alternative,
    nth1(Place, Clauses, clause(Name, Literals)),
    file_source(Name, Stated),
    write_cnf(goal, Literals, Stated),
    resolution_source([goal|Roots], Source),
    write_cnf(contradiction, [], Source).

file_source(Name, Source) :-
    tptp_name(Name, Text),
    format(string(Source), ", file(problem,~w)", [Text]).

resolution_source(Cited, Source) :-
    atomic_list_concat(Cited, ',', List),
    format(string(Source), ", inference(hyperresolution,[status(thm)],[~w])", [List]).
