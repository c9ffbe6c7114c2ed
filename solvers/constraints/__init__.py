"""The general solver for constraint problems. It knows no puzzle.

The search is python-constraint's: backtracking with forward checking (Russell and Norvig,
"Artificial Intelligence: A Modern Approach", the chapter on constraint satisfaction problems).

csp.py               a problem as a value, which no search can change
reader/problem.py    reads a Problem into a CSP, with each constraint's line of source
engine/solutions.py  lists a CSP's solutions, under a budget
engine/tracing.py    records each step of that search
engine/conflicts.py  shrinks a conflict, by propagation.py and weighted_search.py
questions/solve.py   the solutions, or the conflict, as an answer
questions/trace.py   the record as an answer, which can be replayed
views/trace.py       the record as a log, as data and as pictures
"""
