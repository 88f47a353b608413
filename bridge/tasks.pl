:- module(lemmata_tasks,
          [ answer/3,                   % +Name, +Args, -Message
            task_start/4,               % +Name, +Args, +Megabytes, -Task
            task_poll/3,                % +Task, +Seconds, -Messages
            task_progress/2,            % +Task, -Progress
            task_signal/3               % +Task, +Signal, -Done
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(lemmata(cd/cache), [disposable_table/0]).
:- use_module(lemmata(cd/sgcd), [search_progress/3]).
:- use_module(lemmata(errors), []).
:- use_module(lemmata(stop), [stop/0]).
:- use_module(crossing, [dag_lists/2]).
:- use_module(requests).

/** <module> Running requests

A short request is answered at once. A long one is a task, with a thread and so a lemma table of
its own. Python polls it in short slices, and stays free to see Ctrl-C and deadlines.

A message is [result, Value], [done], [refused, Status, Text, Position] or [failed, Text]; or it is
[ask, Number, Role, Question], from a search that waits for a ranker or other help.
*/

%!  answer(+Name, +Args, -Message) is det.
answer(Name, Args, Message) :-
    (   catch(( request(Name, Args, Result),
                Message = [result, Result]
              ),
              error(Formal, Context),
              error_message(error(Formal, Context), Message))
    ->  true
    ;   Message = [failed, Name]
    ).

error_message(error(syntax_error(Text), file(Source, Line, Column, _)), Message) :-
    !,
    format(string(Shown), "~w:~d:~d: ~w", [Source, Line, Column, Text]),
    Message = [refused, 'SyntaxError', Shown, [Line, Column]].
error_message(error(resource_error(_), _), Message) :-
    !,
    Message = [refused, 'InputError', "the input is too large or too deeply nested", []].
error_message(Error, Message) :-
    Error = error(Formal, _),
    (   memberchk(Formal-Status, [ inappropriate(_)-'Inappropriate',
                                   input_error(_)-'InputError',
                                   bad_proof(_)-'InputError'
                                 ])
    ->  message_to_string(error(Formal, _), Text),
        Message = [refused, Status, Text, []]
    ;   message_to_string(Error, Text),
        Message = [failed, Text]
    ).

%!  task_start(+Name, +Args, +Megabytes, -Task) is det.
%
%   The task gives one result, and further ones as task_signal/3 asks for them.
task_start(Name, Args, Megabytes, prolog(task(Thread, Queue))) :-
    message_queue_create(Queue),
    Stack is Megabytes * 300_000,
    thread_create(run(Name, Args, Queue), Thread,
                  [stack_limit(Stack), c_stack(64_000_000), detached(true)]).

%   Closing comes as a message, for a thread that has not begun or is waiting, and as a signal, for
%   one that is busy.
run(Name, Args, Queue) :-
    disposable_table,
    nb_setval(lemmata_task_queue, Queue),
    catch(setup_call_cleanup(nb_setval(lemmata_task_open, true),
                             (   thread_peek_message(close)
                             ->  true
                             ;   send_results(Name, Args, Queue)
                             ),
                             nb_setval(lemmata_task_open, false)),
          closed,
          true).

leave :-
    (   nb_current(lemmata_task_open, true)
    ->  nb_setval(lemmata_task_open, false),
        throw(closed)
    ;   true
    ).

send_results(Name, Args, Queue) :-
    Credit = credit(1),
    catch(( forall(request(Name, Args, Result),
                   ( thread_send_message(Queue, [result, Result]),
                     spend(Credit)
                   )),
            Last = [done]
          ),
          error(Formal, Context),
          error_message(error(Formal, Context), Last)),
    thread_send_message(Queue, Last).

spend(Credit) :-
    (   arg(1, Credit, 1)
    ->  receive(Left)
    ;   arg(1, Credit, Count),
        Left is Count - 1
    ),
    nb_setarg(1, Credit, Left).

receive(Wanted) :-
    thread_get_message(Message),
    (   Message == close
    ->  leave
    ;   Wanted = Message
    ).

%!  ask(+Role, +Question, -Reply) is det.
%
%   The closures of a task, which leave the work to Python. A budget may run out between a question
%   and its reply, so each has a number, and a reply to an earlier one is dropped.
:- public ask/3.

ask(Role, Question, Reply) :-
    (   Role == selector
    ->  dag_lists(Question, Sent)
    ;   Role == exchange
    ->  maplist(dag_lists, Question, Sent)
    ;   Sent = Question
    ),
    flag(lemmata_questions, Number, Number + 1),
    nb_getval(lemmata_task_queue, Queue),
    thread_send_message(Queue, [ask, Number, Role, Sent]),
    repeat,
    receive([Number, Received]),
    !,
    (   Role == exchange
    ->  maplist(dag_lists, Reply, Received)
    ;   Reply = Received
    ).

%   A first question would cost a few inferences more than a later one: see `rehearse.pl`.
:- initialization(rehearse_question).

rehearse_question :-
    message_queue_create(Queue),
    nb_setval(lemmata_task_queue, Queue),
    get_flag(lemmata_questions, Number),
    thread_self(Me),
    thread_send_message(Me, [Number, []]),
    ask(ranker, [], _),
    message_queue_destroy(Queue).

%!  task_poll(+Task, +Seconds, -Messages) is det.
%
%   The messages so far, after waiting up to Seconds for the first.
task_poll(Task, Seconds, Messages) :-
    Task = task(_, Queue),
    (   thread_get_message(Queue, Message, [timeout(Seconds)])
    ->  Messages = [Message|More],
        task_poll(Task, 0, More)
    ;   Messages = []
    ).

%!  task_progress(+Task, -Progress) is det.
%
%   Progress is [Level, Lemmas] of the task's search.
task_progress(task(Thread, _), [Level, Lemmas]) :-
    (   search_progress(Thread, Level, Lemmas)
    ->  true
    ;   Level = 0,
        Lemmas = 0
    ).

%!  task_signal(+Task, +Signal, -Done) is det.
%
%   Signal is a count of further results to give, [Number, Reply], `stop` to have a search
%   answer now, or `close` to end the task, which then frees its memory in the background.
task_signal(task(Thread, _), Signal, done) :-
    (   ( integer(Signal) ; is_list(Signal) )
    ->  unless_ended(thread_send_message(Thread, Signal))
    ;   Signal == stop
    ->  unless_ended(thread_signal(Thread, stop))
    ;   unless_ended(thread_send_message(Thread, close)),
        unless_ended(thread_signal(Thread, leave))
    ).

:- meta_predicate unless_ended(0).

unless_ended(Goal) :-
    catch(Goal, error(existence_error(_, _), _), true).
