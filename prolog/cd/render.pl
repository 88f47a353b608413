:- module(lemmata_render,
          [ print_proof/2,              % +Problem, +Proof
            proof_text/4,               % +Style, +Problem, +Proof, -Text
            problem_text/2,             % +Problem, -Text
            shown_formulas/4,           % +Notation, +Problem, +Formulas, -Texts
            proof_dag/2,                % +Proof, -Dag
            proof_formulas/2,           % +Proof, -Formulas
            meredith_steps/2,           % +Proof, -Steps
            proof_sizes/2               % +Proof, -Sizes
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, nth1/3]).
:- use_module(dterm, [dag_sizes/3]).
:- use_module(formula, [ignores_minor/1]).
:- autoload(horn, [horn_text/4, write_horn_problem/1, write_horn_proof/3]).
:- use_module(problem, [in_own_symbols/3, proved_goal/4]).
:- use_module(write).

/** <module> Proofs and problems as text

Meredith's style numbers the axioms and the steps: `4. Cpp = D3.1` says that line 4 comes by
detachment from the major premise 3 and the minor premise 1. A star marks a line that proves a
goal. TSTP style is a refutation in clauses over the problem's own symbols.
*/

%!  proof_dag(+Proof, -Dag) is det.
%!  proof_sizes(+Proof, -Sizes) is det.
proof_dag(proof(_, Lines, Roots, _), dag(Steps, Roots)) :-
    maplist(line_step, Lines, Steps).

line_step(line(Major, Minor, _), d(Major, Minor)).

proof_sizes(Proof, Sizes) :-
    Proof = proof(Axioms, _, _, _),
    length(Axioms, Count),
    proof_dag(Proof, Dag),
    dag_sizes(Count, Dag, Sizes).

%!  meredith_steps(+Proof, -Steps) is det.
%
%   The steps of Proof, with `n` for each minor premise that its major ignores.
meredith_steps(Proof, Steps) :-
    proof_formulas(Proof, Formulas),
    compound_name_arguments(Table, formulas, Formulas),
    arg(2, Proof, Lines),
    maplist(meredith_step(Table), Lines, Steps).

meredith_step(Table, line(Major, Minor0, _), d(Major, Minor)) :-
    arg(Major, Table, Formula),
    (   ignores_minor(Formula)
    ->  Minor = n
    ;   Minor = Minor0
    ).

%!  proof_formulas(+Proof, -Formulas) is det.
%
%   The axioms, and then the formula of each step.
proof_formulas(proof(Axioms, Lines, _, _), Formulas) :-
    maplist(arg(3), Lines, Derived),
    append(Axioms, Derived, Formulas).

%!  print_proof(+Problem, +Proof) is det.
%
%   Prints Proof in Meredith's style.
print_proof(Problem, Proof) :-
    proof_text(meredith(polish), Problem, Proof, Text),
    write(Text).

%!  proof_text(+Style, +Problem, +Proof, -Text) is det.
%
%   Style is meredith(Notation) or `tstp`.
proof_text(Style, Problem, Proof, Text) :-
    with_output_to(string(Text), once(write_proof(Style, Problem, Proof))).

write_proof(Style, Problem, Proof) :-
    has_further_rules(Problem),
    write_horn_proof(Style, Problem, Proof).
write_proof(meredith(Notation), Problem, Proof) :-
    Proof = proof(Axioms, _, Roots, _),
    proof_formulas(Proof, Formulas),
    shown_formulas(Notation, Problem, Formulas, Texts),
    meredith_steps(Proof, Steps),
    maplist(axiom_reason, Axioms, Given),
    maplist(step_reason, Steps, Inferred),
    append(Given, Inferred, Reasons),
    length(Formulas, Last),
    atom_length(Last, Digits),
    Width is Digits + 1,
    foldl(write_line(Width, Roots), Texts, Reasons, 1, _),
    proof_sizes(Proof, sizes(Tree, Compacted, Height)),
    format("Compacted size ~d, tree size ~d, height ~d.~n", [Compacted, Tree, Height]).
write_proof(tstp, Problem, Proof) :-
    Problem = problem(Axioms, Goals, origin(_, _, _, Names)),
    Proof = proof(_, Lines, Roots, _),
    proof_dag(Proof, Dag),
    proved_goal(Problem, Dag, Alternative, _),
    nth1(Alternative, Goals, Goal),
    source(Names, rule, RuleSource),
    write_rule(Problem, RuleSource),
    forall(nth1(Number, Axioms, Axiom),
           ( source(Names, axiom(Number), Source),
             write_clause(Problem, Number, axiom, [+Axiom], Source)
           )),
    length(Axioms, Count),
    foldl(write_step(Problem), Lines, Count, _),
    source(Names, goal(Alternative), GoalSource),
    write_goal(Problem, goal, Goal, GoalSource),
    atomic_list_concat(Roots, ',', Cited),
    format("cnf(contradiction, plain, $false, inference(resolution,[status(thm)],[goal,~w])).~n",
           [Cited]).

has_further_rules(problem(_, _, origin(_, horn(_), _, names(_, _, _)))).

axiom_reason(_, "").

step_reason(d(Major, Minor), Reason) :-
    format(string(Reason), " = D~w.~w", [Major, Minor]).

write_line(Width, Roots, Text, Reason, Number, Next) :-
    (   memberchk(Number, Roots)
    ->  Mark = *
    ;   Mark = ''
    ),
    format("~t~w~d~*|. ~w~w~n", [Mark, Number, Width, Text, Reason]),
    Next is Number + 1.

%!  shown_formulas(+Notation, +Problem, +Formulas, -Texts) is det.
%
%   Texts use the problem's own symbols. In Polish and infix, an arrow that has no spelling of
%   its own is written as implication.
shown_formulas(Notation, Problem, Formulas, Texts) :-
    Problem = problem(_, _, origin(_, horn(_), _, _)),
    !,
    maplist(horn_text(Notation, Problem), Formulas, Texts).
shown_formulas(Notation, Problem, Formulas, Texts) :-
    maplist(in_own_symbols(Problem), Formulas, Own),
    Problem = problem(_, _, origin(_, Arrow, _, _)),
    (   Notation \== term,
        \+ ( Arrow = forward(Name),
             spelling(Name/2, _, _)
           ),
        can_write(Notation, Formulas)
    ->  formula_texts(Notation, Formulas, Texts)
    ;   formula_texts(Notation, Own, Texts)
    ).

source(none, _, "").
source(names(Rule, AxiomNames, GoalNames), Clause, Source) :-
    (   Clause = axiom(Place)
    ->  nth1(Place, AxiomNames, Name)
    ;   Clause = goal(Place)
    ->  nth1(Place, GoalNames, Name)
    ;   Name = Rule
    ),
    tptp_name(Name, Text),
    format(string(Source), ", file(problem,~w)", [Text]).

write_step(Problem, line(Major, Minor, Formula), Last, Number) :-
    Number is Last + 1,
    format(string(Source), ", inference(condensed_detachment,[status(thm)],[detachment,~d,~d])",
           [Major, Minor]),
    write_clause(Problem, Number, plain, [+Formula], Source).

%!  problem_text(+Problem, -Text) is det.
%
%   The problem in TPTP CNF.
problem_text(Problem, Text) :-
    has_further_rules(Problem),
    !,
    with_output_to(string(Text), write_horn_problem(Problem)).
problem_text(Problem, Text) :-
    Problem = problem(Axioms, Goals, _),
    with_output_to(string(Text),
                   ( write_rule(Problem, ""),
                     forall(( nth1(Number, Axioms, Axiom),
                              atom_concat(axiom_, Number, Name)
                            ),
                            write_clause(Problem, Name, axiom, [+Axiom], "")),
                     forall(( nth1(Number, Goals, Goal),
                              atom_concat(goal_, Number, Name)
                            ),
                            write_goal(Problem, Name, Goal, ""))
                   )).

write_rule(Problem, Source) :-
    write_clause(Problem, detachment, axiom, [-i(X, Y), -X, +Y], Source).

write_goal(Problem, Name, Formulas, Source) :-
    maplist(signed(-), Formulas, Literals),
    write_clause(Problem, Name, negated_conjecture, Literals, Source).

signed(Sign, Formula, Literal) :-
    Literal =.. [Sign, Formula].

write_clause(Problem, Name, Role, Literals, Source) :-
    Problem = problem(_, _, origin(Predicate, _, _, _)),
    maplist(signed, Signs, Formulas, Literals),
    maplist(in_own_symbols(Problem), Formulas, Own),
    joint_texts(term, Own, Texts),
    tptp_name(Predicate, Head),
    maplist(literal_text(Head), Signs, Texts, Parts),
    atomic_list_concat(Parts, ' | ', Clause),
    format("cnf(~w, ~w, ~w~w).~n", [Name, Role, Clause, Source]).

literal_text(Head, Sign, Argument, Text) :-
    memberchk(Sign-Prefix, [(+)-'', (-)-(~)]),
    format(string(Text), "~w~w(~w)", [Prefix, Head, Argument]).
