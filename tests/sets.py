"""Small first-order problems: inclusions between sets, each true by its construction."""

import random

LAWS = [
    "~sub(A,B) | ~in(X,A) | in(X,B)",
    "sub(A,B) | in(w(A,B),A)",
    "sub(A,B) | ~in(w(A,B),B)",
    "~in(X,cup(A,B)) | in(X,A) | in(X,B)",
    "~in(X,A) | in(X,cup(A,B))",
    "~in(X,B) | in(X,cup(A,B))",
    "~in(X,cap(A,B)) | in(X,A)",
    "~in(X,cap(A,B)) | in(X,B)",
    "~in(X,A) | ~in(X,B) | in(X,cap(A,B))",
]


def inclusion(seed):
    chance, low, high = random.Random(seed), "a", "b"
    for _ in range(chance.randint(1, 3)):
        other = chance.choice("cde")
        low, high = chance.choice(
            [
                (low, f"cup({high},{other})"),
                (f"cap({other},{low})", high),
                (f"cap({low},{other})", f"cap({other},{high})"),
                (f"cup({low},{other})", f"cup({other},{high})"),
            ]
        )
    lines = [f"cnf(law{k}, axiom, {law}).\n" for k, law in enumerate(LAWS)]
    lines.append("cnf(given, negated_conjecture, sub(a,b)).\n")
    return "".join(lines) + f"cnf(goal, negated_conjecture, ~sub({low},{high})).\n"


def write_inclusions(folder, count):
    folder.mkdir(exist_ok=True)
    files = [folder / f"sets{seed}.p" for seed in range(count)]
    for seed, file in enumerate(files):
        file.write_text(inclusion(seed))
    return files
