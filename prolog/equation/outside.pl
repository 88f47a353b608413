:- module(lemmata_outside,
          [ equational_proof/6          % +Options, +Flags, +Equations, +Definitions, +Goal, -Proof
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/3]).
:- use_module('../cd/write', [joint_texts/3]).
:- use_module('../tptp/derivation').
:- use_module(expansion).
:- autoload(library(process), [process_create/3, process_kill/2, process_wait/2]).
:- autoload(prover9, [prover9_derivation/2, prover9_input/3]).

/** <module> Having E or Prover9 prove an equation

A runner is a closure: call(Runner, [Program, Arguments, Input], Reply) runs Program, and gives
[Output], or [] if it is not on PATH. Arguments bound the clauses, not the time, so a run repeats.
*/

%!  equational_proof(+Options, +Flags, +Equations, +Definitions, +Goal, -Proof) is semidet.
%
%   Proof, as in `expansion.pl`, has the ground equation Goal follow from Equations and then
%   Definitions. E counts the latter as part of the goal. Flags are the prover's own. Options:
%
%     - prover(Program): `eprover`, the default, or `prover9`.
%     - runner(Module:Runner): by default a process started from here.
%     - memory(Megabytes)
equational_proof(Options, Flags, Equations, Definitions, Goal, Proof) :-
    option(prover(Program), Options, eprover),
    option(runner(Runner), Options, run_prover),
    option(memory(Megabytes), Options, 1000),
    foldl(named, Equations, Axioms, 1, Next),
    foldl(named, Definitions, Defined, Next, _),
    append(Axioms, Defined, Inputs),
    (   Program == prover9
    ->  format(string(Memory), "assign(max_megs, ~d).~n", [Megabytes]),
        prover9_input(Inputs, Goal, Problem),
        append([Memory|Flags], [Problem], Parts),
        atomic_list_concat(Parts, Input),
        call(Runner, [prover9, [], Input], [Output]),
        prover9_derivation(Output, Lines)
    ;   atom_concat('--memory-limit=', Megabytes, Memory),
        e_input(Axioms, Defined, Goal, Input),
        Fixed = ['--tstp-format', '--silent', '--proof-object', '--ac-handling=None', Memory],
        append(Fixed, Flags, Arguments),
        call(Runner, [eprover, Arguments, Input], [Output]),
        parse_derivation(Output, Lines)
    ),
    once(derivation_proof(Inputs, Goal, Lines, Proof)).

e_input(Axioms, Defined, Goal, Input) :-
    with_output_to(string(Input),
                   ( forall(member(Axiom, Axioms), write_clause(axiom, =, Axiom)),
                     forall(member(Each, Defined), write_clause(negated_conjecture, =, Each)),
                     write_clause(negated_conjecture, '!=', goal-Goal)
                   )).

named(Equation, Name-Equation, Number, Next) :-
    atom_concat(e, Number, Name),
    Next is Number + 1.

write_clause(Role, Sign, Name-(Left = Right)) :-
    joint_texts(term, [Left, Right], [LeftText, RightText]),
    format("cnf(~w, ~w, ~w ~w ~w).~n", [Name, Role, LeftText, Sign, RightText]).

%   The runner for the toplevel.
:- public run_prover/2.

run_prover([Name, Arguments, Input], Reply) :-
    (   absolute_file_name(path(Name), Program, [access(execute), file_errors(fail)])
    ->  setup_call_cleanup(process_create(Program, Arguments,
                                          [ stdin(pipe(In)), stdout(pipe(Out)), stderr(null),
                                            process(Process)
                                          ]),
                           ( call_cleanup(write(In, Input), close(In, [force(true)])),
                             read_string(Out, _, Output)
                           ),
                           ( process_kill(Process, kill),
                             process_wait(Process, _),
                             close(Out)
                           )),
        Reply = [Output]
    ;   Reply = []
    ).
