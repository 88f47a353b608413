:- module(lemmata_expansion,
          [ derivation_proof/4          % +Inputs, +Goal, +Lines, -Proof
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2, put_assoc/4]).
:- use_module(library(lists), [append/2, reverse/2]).
:- use_module(chain, [flipped/2, replaced/4, subterm/3]).

/** <module> An equational derivation as chains of single rewrites

A proof is proof(Lemmas, Chain), as for flat_chain/3, where Chain leads from the goal's left side to
its right, and the lemmas are numbered on from the inputs.

A prover names the parents of a clause, but not the places. They are found again by search:

  - paramodulation (`pm`) unifies a side of one parent with a subterm of the other, and rewrites
    it, or each copy of it (`spm`);
  - `sr` of an equation and a denial joins them;
  - any other inference of two parents is one rewrite by matching;
  - an inference of one parent changes nothing.

Meanwhile a clause is clause(Origin, Left, Right), and a side is Term-Rewrites, the last first.
Origin is the rewrite that joins the two first terms, or `denied` if those are the goal's.
*/

%!  derivation_proof(+Inputs, +Goal, +Lines, -Proof) is semidet.
%
%   Lines, as from parse_derivation/2, refute the ground equation Goal, which they call `goal`.
%   Inputs pairs their other names with equations.
derivation_proof(Inputs, Left = Right, Lines, proof(Lemmas, Chain)) :-
    foldl(input, Inputs, 0-Pairs, Last-[]),
    list_to_assoc([goal-clause(denied, Left-[], Right-[])|Pairs], Known),
    lines(Lines, Known, Last, Lemmas, Chain).

input(Name-Equation, Last-[Name-Clause|Pairs], Number-Pairs) :-
    Number is Last + 1,
    equation_clause(Number, Equation, Clause).

equation_clause(Number, Left = Right, clause(Origin, Left-[], Right-[])) :-
    Origin = rewrite(Number, forward, [], Left, Right).

lines([line(Name, Literals, Source)|Lines], Known0, Last, Lemmas, Chain) :-
    (   Source == input
    ->  lines(Lines, Known0, Last, Lemmas, Chain)
    ;   found_again(Source, Literals, Known0, Clause),
        (   Literals == []
        ->  Lemmas = [],
            Clause = clause(denied, _-ToLeft, _-ToRight),
            joined(ToLeft, ToRight, Chain)
        ;   Clause = clause(denied, _, _)
        ->  put_assoc(Name, Known0, Clause, Known),
            lines(Lines, Known, Last, Lemmas, Chain)
        ;   clause_chain(Clause, Equation, Own),
            Lemmas = [lemma(Equation, Own)|More],
            Number is Last + 1,
            equation_clause(Number, Equation, Fresh),
            put_assoc(Name, Known0, Fresh, Known),
            lines(Lines, Known, Number, More, Chain)
        )
    ).

%   The orders of many rewrites can be too many to try. The proof is then given up, for another.
found_again(Source, Literals, Known, Clause) :-
    setup_call_cleanup(trie_new(Seen),
                       call_with_inference_limit(once(( derived(Source, 0, Known-Seen, Derived),
                                                        stated(Literals, Derived, Clause)
                                                     )),
                                                 20_000_000, Result),
                       trie_destroy(Seen)),
    Result \== inference_limit_exceeded.

clause_chain(clause(Origin, Left-ToLeft, Right-ToRight), Left = Right, Chain) :-
    maplist(flipped, ToLeft, Back),
    reverse(ToRight, Onward),
    append([Back, [Origin], Onward], Chain).

joined(ToLeft, ToRight, Chain) :-
    reverse(ToLeft, Onward),
    maplist(flipped, ToRight, Back),
    append([Onward, Back], Chain).

%   Clause is Derived, turned and instantiated to what the prover states.
stated([], Clause, Clause) :-
    Clause = clause(denied, Left-_, Right-_),
    unify_with_occurs_check(Left, Right).
stated([Literal], Derived, Clause) :-
    Derived = clause(Origin, Left-ToLeft, Right-ToRight),
    arg(1, Literal, Stated),
    (   subsumes_term(Left = Right, Stated),
        Stated = (Left = Right),
        Clause = Derived
    ;   subsumes_term(Right = Left, Stated),
        Stated = (Right = Left),
        (   flipped(Origin, Turned)
        ->  Clause = clause(Turned, Right-ToRight, Left-ToLeft)
        ;   Clause = Derived
        )
    ).

%   Seen has the clauses reached at each depth of the source, so none is followed twice.
derived(inference(Rule, Sources), Depth, Context, Clause) :-
    !,
    Deeper is Depth + 1,
    (   Sources = [Only]
    ->  derived(Only, Deeper, Context, Clause)
    ;   Sources = [First, Second],
        derived(First, Deeper, Context, One),
        derived(Second, Deeper, Context, Other),
        (   infer(Rule, One, Other, Clause)
        ;   memberchk(Rule, [pm, spm, sr]),
            infer(Rule, Other, One, Clause)
        ),
        Clause = clause(_, Left-_, Right-_),
        Context = _-Seen,
        trie_insert(Seen, Depth-Left-Right)
    ).
derived(Name, _, Known-_, Clause) :-
    get_assoc(Name, Known, Stored),
    copy_term(Stored, Clause).

infer(sr, Positive, clause(denied, Left-ToLeft, Right-ToRight), Clause) :-
    !,
    clause_chain(Positive, Equation, Chain),
    reverse(Chain, Rewrites),
    (   unify_with_occurs_check(Equation, Left = Right),
        append([Rewrites, ToLeft], Longer),
        Clause = clause(denied, Right-Longer, Right-ToRight)
    ;   unify_with_occurs_check(Equation, Right = Left),
        append([Rewrites, ToRight], Longer),
        Clause = clause(denied, Left-ToLeft, Left-Longer)
    ).
infer(Rule, Clause0, Parent, Clause) :-
    Parent = clause(Joining, _-[], _-[]),
    (   Use = Joining
    ;   flipped(Joining, Use)
    ),
    Use = rewrite(_, _, _, From, _),
    Clause0 = clause(_, Left-_, Right-_),
    subterm(Left = Right, Path, Subterm),
    Path \== [],
    (   memberchk(Rule, [pm, spm])
    ->  nonvar(Subterm),
        unify_with_occurs_check(From, Subterm)
    ;   subsumes_term(From, Subterm),
        From = Subterm
    ),
    (   Rule == spm
    ->  findall(Each, (subterm(Left = Right, Each, Copy), Copy == From), Paths)
    ;   Paths = [Path]
    ),
    foldl(rewrite_clause(Use), Paths, Clause0, Clause).

rewrite_clause(Use, [1|Path], clause(Origin, Left0, Right), clause(Origin, Left, Right)) :-
    rewrite_side(Use, Path, Left0, Left).
rewrite_clause(Use, [2|Path], clause(Origin, Left, Right0), clause(Origin, Left, Right)) :-
    rewrite_side(Use, Path, Right0, Right).

rewrite_side(rewrite(Number, Direction, _, _, To), Path, Term0-Rewrites, Term-[Rewrite|Rewrites]) :-
    replaced(Path, Term0, To, Term),
    Rewrite = rewrite(Number, Direction, Path, Term0, Term).
