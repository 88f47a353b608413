:- module(lemmata_dstring,
          [ dstring//4,                 % :Leaf, -Number, +Steps0, -Steps
            dstring_leaves/2,           % +Codes, -Style
            dterm_string/3              % +Style, +DTerm, -Text
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(dcg/basics), [digits//1]).
:- use_module(library(lists), [append/3]).
:- use_module('../tptp/tokens', [layout/1, syntax_error_at/3]).
:- set_prolog_flag(optimise, true).

/** <module> D-strings

A D-string is a D-term in Polish notation: `DD211`. Its leaves have one of three styles:

  - `digits`: each digit is a number.
  - `dots`, Meredith's: a number goes on to a dot, a blank or a letter, as in `DD13.D16.16.13`.
  - `letters`, pmGenerator's: as `digits`, and a to z are 10 to 35.

In the first two, `n` is an irrelevant minor premise. In all, `[7]` cites an earlier line.
*/

:- meta_predicate dstring(:, -, +, -, ?, ?).

%!  dstring(:Leaf, -Number, +Steps0, -Steps)// is det.
%
%   Leaf is leaves(Style, Lookup), and call(Lookup, Cited, Number) knows each integer or line(Label)
%   that may be cited. Steps are Last-List: the last number used, and the open end of a list of
%   d(Major, Minor)-Codes, where Codes is the text from that step's D on.
dstring(Module:leaves(Style, Lookup), Number, Steps0, Steps) -->
    dterm(Style, Module:Lookup, Number, Steps0, Steps).

dterm(Style, Lookup, Number, Steps0, Steps) -->
    gap,
    here(Start),
    (   "D"
    ->  dterm(Style, Lookup, Major, Steps0, Steps1),
        gap,
        (   { Style \== letters },
            "n"
        ->  { Minor = n,
              Steps2 = Steps1
            }
        ;   dterm(Style, Lookup, Minor, Steps1, Steps2)
        ),
        { Steps2 = Last-[d(Major, Minor)-Start|More],
          Number is Last + 1,
          Steps = Number-More
        }
    ;   leaf(Style, Cited)
    ->  {   call(Lookup, Cited, Number)
        ->  Steps = Steps0
        ;   syntax_error_at(Start, "this is neither an axiom nor an earlier line", [])
        }
    ;   { syntax_error_at(Start, "expected D or a number", []) }
    ).

here(Codes, Codes, Codes).

gap -->
    (   [Code],
        { is_gap(Code) }
    ->  gap
    ;   []
    ).

is_gap(Code) :-
    ( Code == 0'. -> true ; layout(Code) ).

leaf(_, line(Label)) -->
    "[",
    whole(Label),
    "]".
leaf(dots, Number) -->
    whole(Number).
leaf(Style, Number) -->
    [Code],
    (   { between(0'0, 0'9, Code) }
    ->  { Number is Code - 0'0 }
    ;   { Style == letters,
          between(0'a, 0'z, Code),
          Number is Code - 0'a + 10
        }
    ).

whole(Number) -->
    digits([Digit|Digits]),
    { number_codes(Number, [Digit|Digits]) }.

%!  dstring_leaves(+Codes, -Style) is det.
%
%   `dots` if a dot or a blank comes between two leaves or steps, or if there is no step at all.
%   Otherwise `digits`.
dstring_leaves(Codes, Style) :-
    (   (   append(_, [Before, Mark|Rest], Codes),
            is_gap(Mark),
            \+ is_gap(Before),
            \+ maplist(is_gap, Rest)
        ;   \+ memberchk(0'D, Codes)
        )
    ->  Style = dots
    ;   Style = digits
    ).

%!  dterm_string(+Style, +DTerm, -Text) is det.
%
%   A leaf of DTerm is a number or line(Label). This unfolds the tree.
dterm_string(Style, DTerm, Text) :-
    with_output_to(string(Text), write_dterm(Style, DTerm, first)).

write_dterm(Style, d(Major, Minor), Place) :-
    !,
    write_gap(Style, Place),
    put_char('D'),
    write_dterm(Style, Major, first),
    write_dterm(Style, Minor, later).
write_dterm(_, line(Label), _) :-
    !,
    format("[~d]", [Label]).
write_dterm(Style, Number, Place) :-
    write_gap(Style, Place),
    (   Style == letters
    ->  format("~36r", [Number])
    ;   write(Number)
    ).

write_gap(Style, Place) :-
    (   Style-Place == dots-later
    ->  put_char('.')
    ;   true
    ).
