:- module(lemmata_collection,
          [ checked_collection/5,       % +Problem, +Placed, +Claims, +Header, -Collection
            shared_dterms/4             % +Collection, :Wanted, -Lines, -Roots
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, numlist/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../cd/checker', [check_proof/4]).
:- use_module('../cd/dterm', [compact_dag/3]).
:- use_module('../cd/render', [proof_dag/2, proof_formulas/2, shown_formulas/4]).
:- use_module('../tptp/tokens', [refusal_at/3]).

/** <module> Several proofs from the same axioms

A collection is collection(Problem, Dag, Entries, Header), with an entry for each root of Dag. An
entry is entry(Name, Statement, Notes), where Statement is a schema of which the root's theorem is at
least as general. Header and Notes are text that one format keeps, as Format-Text, or `none`.
*/

:- meta_predicate shared_dterms(+, 2, -, -).

%!  checked_collection(+Problem, +Placed, +Claims, +Header, -Collection) is det.
%
%   For readers, inside with_positions/3. Placed pairs each step with the codes from its place on.
%   A claim is claim(Number, Formulas, Codes, Entry): that line proves each of Formulas. Entry is
%   `none`, or the line's entry, whose statement is by default its theorem.
%
%   @error input_error(Text) for the first step or claim that is wrong.
checked_collection(Problem, Placed, Claims, Header, collection(Problem, Dag, Entries, Header)) :-
    Problem = problem(Axioms, _, _),
    length(Axioms, Count),
    pairs_keys(Placed, Steps),
    catch(check_proof(Axioms, _, dag(Steps, []), Proof), error(bad_proof(step(Bad)), _), true),
    (   var(Bad)
    ->  check_claims(Problem, Proof, Claims),
        findall(Number-Entry, (member(claim(Number, _, _, Entry), Claims), Entry \== none), Pairs),
        pairs_keys_values(Pairs, Roots, Entries),
        proof_dag(Proof, dag(Sound, _)),
        compact_dag(Count, dag(Sound, Roots), Dag)
    ;   Earlier is Bad - Count - 1,
        length(Before, Earlier),
        append(Before, [d(Major, Minor)|_], Steps),
        check_proof(Axioms, _, dag(Before, []), Start),
        check_claims(Problem, Start, Claims),
        Place is Earlier + 1,
        nth1(Place, Placed, _-Codes),
        bad_step(Problem, Start, Major, Minor, Codes)
    ).

check_claims(Problem, Proof, Claims) :-
    proof_formulas(Proof, Formulas),
    compound_name_arguments(Table, formulas, Formulas),
    maplist(check_claim(Problem, Table), Claims).

check_claim(Problem, Table, claim(Number, Formulas, Codes, Entry)) :-
    (   arg(Number, Table, Theorem)
    ->  (   member(Formula, Formulas),
            \+ subsumes_term(Theorem, Formula)
        ->  shown_formulas(polish, Problem, [Theorem, Formula], Texts),
            refusal_at(Codes, "this proves ~w, of which ~w is not an instance", Texts)
        ;   Entry = entry(_, Statement, _),
            append(Formulas, [Theorem], [First|_])
        ->  copy_term(First, Statement)
        ;   true
        )
    ;   true
    ).

bad_step(Problem, Proof, Major, Minor, Codes) :-
    proof_formulas(Proof, Formulas),
    findall(Formula, (member(N, [Major, Minor]), integer(N), nth1(N, Formulas, Formula)), Premises),
    shown_formulas(polish, Problem, Premises, Texts),
    (   Minor == n
    ->  refusal_at(Codes, "this step is wrong: the minor premise of ~w matters", Texts)
    ;   refusal_at(Codes, "this step is wrong: ~w does not detach ~w", Texts)
    ).

%!  shared_dterms(+Collection, :Wanted, -Lines, -Roots) is det.
%
%   Cuts the DAG into trees. A step gets a line of its own if call(Wanted, Uses, Size) holds, where
%   Uses counts its citations and roots, or is `root`, and Size is that of its tree so far. A line is
%   line(Label, DTerm, Theorem), with labels from 0, and DTerm cites others as line(Label). Roots are
%   D-terms likewise.
shared_dterms(collection(problem(Axioms, _, _), dag(Steps, Numbers), _, _), Wanted, Lines, Roots) :-
    check_proof(Axioms, _, dag(Steps, []), proof(_, Checked, _, _)),
    length(Axioms, Count),
    length(Steps, Length),
    Last is Count + Length,
    findall(0, between(1, Last, _), Zeros),
    compound_name_arguments(Uses, uses, Zeros),
    forall(( member(d(Major, Minor), Steps), member(Cited, [Major, Minor]) ),
           ( arg(Cited, Uses, Old),
             New is Old + 1,
             nb_setarg(Cited, Uses, New)
           )),
    forall(member(Root, Numbers), nb_setarg(Root, Uses, root)),
    compound_name_arity(Trees, trees, Last),
    numlist(1, Count, Leaves),
    maplist(leaf_tree(Trees), Leaves),
    foldl(cut(Wanted, Uses, Trees), Checked, Count-0-Lines, _-_-[]),
    maplist(tree(Trees), Numbers, Roots).

leaf_tree(Trees, Number) :-
    arg(Number, Trees, Number-0).

tree(Trees, Number, DTerm) :-
    arg(Number, Trees, DTerm-_).

cut(Wanted, Uses, Trees, line(Major, Minor, Theorem), Last-Label-Lines, Number-Next-More) :-
    Number is Last + 1,
    arg(Major, Trees, Left-LeftSize),
    arg(Minor, Trees, Right-RightSize),
    Size is LeftSize + RightSize + 1,
    arg(Number, Uses, Own),
    (   call(Wanted, Own, Size)
    ->  arg(Number, Trees, line(Label)-0),
        Lines = [line(Label, d(Left, Right), Theorem)|More],
        Next is Label + 1
    ;   arg(Number, Trees, d(Left, Right)-Size),
        Lines = More,
        Next = Label
    ).
