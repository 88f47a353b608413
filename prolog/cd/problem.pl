:- module(lemmata_problem,
          [ read_problem/2,             % +File, -Problem
            parse_problem/3,            % +Source, +Text, -Problem
            stated_problem/4,           % +Axioms, +Goals, +Options, -Problem
            without_further_rules/2,    % +Problem, -Part
            with_goals/3,               % +Problem0, +Theorems, -Problem
            axiom_problem/3,            % +Problem0, +Number, -Problem
            proved_goal/4,              % +Problem, +Dag, -Alternative, -Proof
            in_own_symbols/3            % +Problem, +Formula0, -Formula
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists),
              [append/3, list_to_set/2, member/2, nth1/3, nth1/4, same_length/2, select/3]).
:- use_module('../errors').
:- use_module('../tptp/clausify').
:- use_module('../tptp/parser').
:- use_module(checker, [check_proof/4]).
:- use_module(formula, [formula_symbol/2, must_be_formula/1]).
:- use_module(notation, [parse_formulas/3]).
:- autoload('../formats/ladr', [is_prover9/1, parse_prover9/3]).
:- autoload(horn, [horn_clauses/2, horn_problem/3]).

/** <module> CD problems

A set of clauses is a CD problem if, for one predicate P and one binary symbol f, each clause is

  - detachment, P(f(X, Y)) & P(X) => P(Y), where f may also take its arguments the other way;
  - a proper axiom, P(A); or
  - a goal, ~P(G1) | ... | ~P(Gn). Several goal clauses are alternatives.

Names, roles and the order of clauses and literals play no part. With any other Horn rule over P, the
problem is as in `horn.pl`.

A problem is problem(Axioms, Goals, Origin), with Goals a list of alternatives, each a list of
formulas. In these, the symbols f and i have changed places, so that detachment is over i/2.
Origin is origin(Predicate, Arrow, HasConjecture, Names): Arrow is forward(f) or reversed(f), and
Names is names(Detachment, AxiomNames, GoalNames), or `none` if there was no TPTP text.
*/

%!  read_problem(+File, -Problem) is det.
%!  parse_problem(+Source, +Text, -Problem) is det.
%
%   Reads a CD problem from TPTP, or from the input of Prover9. See `errors.pl` for what is raised.
read_problem(File, Problem) :-
    source_text(File, Text),
    parse_problem(File, Text, Problem).

parse_problem(Source, Text, Problem) :-
    (   sub_string(Text, _, _, _, "end_of_list"),
        is_prover9(Text)
    ->  parse_prover9(Source, Text, Statements)
    ;   parse_tptp(Source, Text, Statements)
    ),
    recognise(Statements, Problem).

recognise([], _) :-
    !,
    input_error("the problem has no formulas", []).
recognise(Statements, Problem) :-
    clausify(Statements, Clauses, HasConjecture),
    (   cd_problem(refuse, Clauses, HasConjecture, Pure)
    ->  Problem = Pure
    ;   horn_problem(Clauses, HasConjecture, Problem)
    ).

%!  without_further_rules(+Problem, -Part) is semidet.
%
%   Problem has detachment and other rules, and Part is the CD problem that is left without those.
without_further_rules(Problem, Part) :-
    Problem = problem(_, _, origin(_, horn(_), HasConjecture, _)),
    horn_clauses(Problem, Clauses),
    cd_problem(drop, Clauses, HasConjecture, Part).

cd_problem(Further, Clauses, HasConjecture, problem(Axioms, Goals, Origin)) :-
    Origin = origin(Predicate, Arrow, HasConjecture, names(Rule, AxiomNames, GoalNames)),
    once(( member(clause(Rule, Literals), Clauses),
           detachment(Literals, Predicate, Arrow)
         )),
    maplist(classify(Predicate, Arrow), Clauses, Classes),
    (   Further == refuse
    ->  \+ memberchk(further, Classes)
    ;   true
    ),
    findall(Name, member(axiom(Name, _), Classes), AxiomNames),
    findall(Name, member(goal(Name, _), Classes), GoalNames),
    findall(Axiom, (member(axiom(_, Own), Classes), enter(Arrow, Own, Axiom)), Axioms),
    findall(Goal, (member(goal(_, Own), Classes), maplist(enter(Arrow), Own, Goal)), Goals).

detachment(Literals0, Predicate, Arrow) :-
    list_to_set(Literals0, Literals),
    select(+Conclusion, Literals, Premises),
    select(-Major, Premises, [-Minor]),
    Conclusion =.. [Predicate, Y],
    Minor =.. [Predicate, X],
    Major =.. [Predicate, Link],
    var(X),
    var(Y),
    X \== Y,
    compound(Link),
    Link =.. [Symbol|Args],
    (   Args == [X, Y]
    ->  Arrow = forward(Symbol)
    ;   Args == [Y, X],
        Arrow = reversed(Symbol)
    ),
    !.

classify(Predicate, Arrow, clause(Name, Literals0), Class) :-
    list_to_set(Literals0, Literals),
    (   detachment(Literals, Predicate, Arrow)
    ->  Class = rule
    ;   Literals = [+Atom],
        Atom =.. [Predicate, Axiom]
    ->  Class = axiom(Name, Axiom)
    ;   Literals \== [],
        maplist(denied(Predicate), Literals, Goal)
    ->  Class = goal(Name, Goal)
    ;   Class = further
    ).

denied(Predicate, -Atom, Formula) :-
    Atom =.. [Predicate, Formula].

enter(Arrow, Own, Formula) :-
    must_be_formula(Own),
    exchange(Arrow, Own, Formula).

%!  proved_goal(+Problem, +Dag, -Alternative, -Proof) is det.
%
%   The checker accepts Dag as a Proof of the goal numbered Alternative.
%
%   @error bad_proof(Why) otherwise.
proved_goal(problem(Axioms, Goals, _), Dag, Alternative, Proof) :-
    (   nth1(Alternative, Goals, Goal),
        catch(check_proof(Axioms, Goal, Dag, Proof), error(bad_proof(goal), _), fail)
    ->  true
    ;   throw(error(bad_proof(goal), _))
    ).

%!  in_own_symbols(+Problem, +Formula0, -Formula) is det.
%
%   Formula is Formula0 with the symbols that the problem was stated in.
in_own_symbols(problem(_, _, origin(_, Arrow, _, _)), Formula0, Formula) :-
    exchange(Arrow, Formula0, Formula).

%   Its own inverse.
exchange(Arrow, Formula0, Formula) :-
    (   compound(Formula0)
    ->  compound_name_arguments(Formula0, Name0, Args0),
        maplist(exchange(Arrow), Args0, Args1),
        Arrow =.. [Direction, Symbol],
        (   Args1 = [A, B],
            memberchk(Name0-Name, [Symbol-i, i-Symbol])
        ->  memberchk(Direction-Args, [forward-[A, B], horn-[A, B], reversed-[B, A]])
        ;   Name = Name0,
            Args = Args1
        ),
        compound_name_arguments(Formula, Name, Args)
    ;   Formula = Formula0
    ).

%!  stated_problem(+Axioms, +Goals, +Options, -Problem) is det.
%
%   The problem of proving all of Goals, as schemas: their variables are universal. A formula is
%   a term, or a string in Polish, infix or term notation. Detachment is over the binary symbol
%   in the option arrow(Name), else over i/2 (Polish C) if an axiom has it, else over the only
%   binary symbol that heads an axiom.
stated_problem(Axioms0, Goals0, Options, problem(Axioms, Alternatives, Origin)) :-
    Origin = origin(is_a_theorem, forward(Symbol), true, none),
    foldl(label("axiom"), Axioms0, AxiomInputs, 1, _),
    foldl(label("goal"), Goals0, GoalInputs, 1, _),
    append(AxiomInputs, GoalInputs, Inputs),
    parse_formulas(Inputs, Options, Formulas0),
    maplist(copy_term, Formulas0, Formulas),
    maplist(must_be_formula, Formulas),
    same_length(Axioms0, OwnAxioms),
    append(OwnAxioms, OwnGoals, Formulas),
    arrow_symbol(Options, OwnAxioms, OwnGoals, Symbol),
    maplist(exchange(forward(Symbol)), OwnAxioms, Axioms),
    maplist(exchange(forward(Symbol)), OwnGoals, Goals),
    findall(Name, (member(Formula, Formulas), formula_symbol(Formula, Name/_)), Taken0),
    sort(Taken0, Taken),
    term_variables(Goals, Variables),
    foldl(fresh_constant(Taken), Variables, 1, _),
    include(\==([]), [Goals], Alternatives).

%!  with_goals(+Problem0, +Theorems, -Problem) is det.
%
%   The problem of proving all of Theorems, as schemas, from the axioms of Problem0.
with_goals(problem(Axioms0, _, origin(Predicate, Arrow, _, Names0)), Theorems, Problem) :-
    stated_problem(Axioms0, Theorems, [arrow(i)], problem(Axioms, Goals, _)),
    (   Arrow = horn(_),                % Its clauses have names, but no clause can deny a rule.
        Names0 = names(Rule, AxiomNames, _),
        \+ ( member(Goal, Goals), memberchk(i(_, _), Goal) )
    ->  findall(goal, member(_, Goals), GoalNames),
        Names = names(Rule, AxiomNames, GoalNames)
    ;   Names = none
    ),
    Problem = problem(Axioms, Goals, origin(Predicate, Arrow, true, Names)).

%!  axiom_problem(+Problem0, +Number, -Problem) is det.
%
%   The problem of proving the axiom with that Number from the others.
axiom_problem(problem(Axioms, _, origin(Predicate, Arrow, _, Names0)), Number, Problem) :-
    nth1(Number, Axioms, Axiom, Others),
    (   Names0 = names(Rule, AxiomNames, _)
    ->  nth1(Number, AxiomNames, _, OtherNames),
        Names = names(Rule, OtherNames, [])
    ;   Names = none
    ),
    with_goals(problem(Others, [], origin(Predicate, Arrow, true, Names)), [Axiom], Problem).

label(Kind, Formula, Label-Formula, Number, Next) :-
    format(string(Label), "~w ~d", [Kind, Number]),
    Next is Number + 1.

fresh_constant(Taken, Constant, From, Next) :-
    between(From, inf, Number),
    atom_concat(c, Number, Constant),
    \+ memberchk(Constant, Taken),
    !,
    Next is Number + 1.

arrow_symbol(Options, _, _, Symbol) :-
    memberchk(arrow(Symbol), Options),
    !.
arrow_symbol(_, Axioms, Goals, Symbol) :-
    findall(Name, (member(Axiom, Axioms), compound(Axiom), functor(Axiom, Name, 2)), Heads0),
    sort(Heads0, Heads),
    (   ( Heads == [] ; has_symbol(Axioms, i/2) )
    ->  Symbol = i
    ;   Heads = [Symbol]
    ->  (   has_symbol(Goals, i/2),
            \+ has_symbol(Goals, Symbol/2)
        ->  input_error("the goal is written with i (Polish C), but the axioms with ~q", [Symbol])
        ;   true
        )
    ;   input_error("detachment could be over any of ~q: name the arrow", [Heads])
    ).

has_symbol(Formulas, Symbol) :-
    member(Formula, Formulas),
    formula_symbol(Formula, Symbol),
    !.
