:- module(lemmata_strategy,
          [ complete_strategy/2,        % +Settings, -Strategy
            parse_strategies/3,         % +Source, +Text, -Strategies
            setting/2                   % +Strategy, ?Setting
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../errors').
:- use_module('../tptp/tokens').
:- use_module(weight, [weight_feature/1]).

/** <module> Strategies

A strategy is a list of settings, plain data to print, edit and pass back. Settings left out
take their defaults, which make SGCD as published. `docs/strategies.md` explains each.
*/

%   default(Setting, Type), in the order that strategies print.
default(levels(size),                      oneof([size, height, psp])).
default(goal_levels(size),                 oneof([size, height, psp, compacted, ranked, macros])).
default(pre_add(0),                        bound).
default(goal_share(30),                    count).
default(focus(50),                         count).
default(weight([size(10), variables(-1)]), weight).
default(cache(1000),                       bound).
default(admit(inf),                        bound).
default(growth(0),                         count).
default(queue(0),                          count).
default(partners(0),                       count).
default(screen(0),                         count).
default(trust(50),                         count).
default(max_size(times(3)),                cap).
default(max_height(inf),                   cap).
default(max_variables(inf),                cap).
default(input_lemmas(add),                 oneof([add, replace])).
default(select(0),                         count).
default(max_level(inf),                    bound).
default(inferences(inf),                   bound).

%!  complete_strategy(+Settings, -Strategy) is det.
%
%   Strategy has every setting once. Where Settings repeats one, the first counts.
%
%   @error input_error(Text) for an unknown setting or a value out of range.
complete_strategy(Settings, Strategy) :-
    (   is_list(Settings)
    ->  maplist(must_be_setting, Settings)
    ;   input_error("a strategy is a list of settings, not ~q", [Settings])
    ),
    findall(Default, default(Default, _), Defaults),
    maplist(chosen(Settings), Defaults, Strategy).

chosen(Settings, Default, Setting) :-
    functor(Default, Name, 1),
    functor(Given, Name, 1),
    (   memberchk(Given, Settings)
    ->  Setting = Given
    ;   Setting = Default
    ).

must_be_setting(Setting) :-
    (   ground(Setting),
        Setting =.. [Name, Value],
        functor(Default, Name, 1),
        default(Default, Type)
    ->  (   valid(Type, Value)
        ->  true
        ;   expected(Type, Text),
            input_error("~q in a strategy: expected ~w", [Setting, Text])
        )
    ;   input_error("~q is not a setting of a strategy", [Setting])
    ).

valid(oneof(Values), Value) :-
    memberchk(Value, Values).
valid(count, Value) :-
    integer(Value),
    between(0, 1_000_000_000_000_000, Value).
valid(bound, Value) :-
    (   Value == inf
    ;   valid(count, Value)
    ).
valid(cap, Value) :-
    (   Value = times(Factor)
    ->  number(Factor),
        Factor > 0,
        Factor =< 1000
    ;   valid(bound, Value)
    ).
valid(weight, Terms) :-
    is_list(Terms),
    forall(member(Term, Terms),
           ( Term =.. [Feature, Coefficient],
             weight_feature(Feature),
             integer(Coefficient),
             abs(Coefficient) =< 1_000_000
           )).

expected(oneof(Values), Text) :-
    format(string(Text), "one of ~w", [Values]).
expected(count, "a whole number from 0").
expected(bound, "a whole number from 0, or inf").
expected(cap, "a whole number from 0, times(Factor), or inf").
expected(weight, Text) :-
    findall(Feature, weight_feature(Feature), Features),
    format(string(Text), "a list of Feature(Integer), with features from ~w", [Features]).

%!  parse_strategies(+Source, +Text, -Strategies) is det.
%
%   Text has one or more strategies, each but the last ended by a full stop.
parse_strategies(Source, Text, Strategies) :-
    text_codes(Source, Text, Codes),
    with_positions(Source, Codes, sentences(Codes, Terms)),
    (   Terms == []
    ->  input_error("~w has no strategy", [Source])
    ;   maplist(complete_strategy, Terms, Strategies)
    ).

sentences(Codes, Terms) :-
    sentence_tokens(Codes, Tokens, Rest),
    (   Tokens = [end-_]
    ->  Terms = []
    ;   once(( value(Term, Tokens, After),
               finished("a full stop", After, _)
             )),
        Terms = [Term|More],
        sentences(Rest, More)
    ).

value(Value) -->
    (   next(symbol('['))
    ->  (   next(symbol(']'))
        ->  { Value = [] }
        ;   sequence(value, Value),
            expect(']')
        )
    ;   next(lower(Name))
    ->  (   next(symbol('('))
        ->  value(Argument),
            expect(')'),
            { Value =.. [Name, Argument] }
        ;   { Value = Name }
        )
    ;   next(literal(Text)),
        { catch(number_string(Value, Text), error(syntax_error(_), _), fail) }
    ->  []
    ;   unexpected("a name, a number or a list")
    ).

%!  setting(+Strategy, ?Setting) is semidet.
%
%   Reads one setting of a complete strategy.
setting(Strategy, Setting) :-
    memberchk(Setting, Strategy).
