"""Membership, counting and short words, for any group of permutations.

state           a NumPy row with the sticker at each point. Most functions take many states at once
generator       a permutation that counts as one move
move            a generator as an index array: `state[move]` is the state after it
word            a sequence of generators. An `IndexWord` gives each by its index
abstraction     a label for each sticker, so that stickers with one label are not told apart
abstract state  a state in those labels, `abstraction[state]`
coordinate      an abstraction with so few abstract states that each can have a number
heuristic       a lower bound on the moves from a state to the goal
step            the unit of a search's Budget: about what it costs to expand one node

In reading order:

states             how states and words are held
schreier_sims      the stabiliser chain, and sifting
reachability       whether a goal can be reached at all, by backtracking through the chain
invariants         why it cannot: orbits, pieces, parity and orientation
goal_test          which states count as solved
ida_star           IDA*: iterative deepening, depth-limited search and move pruning
breadth_first      the states at each distance
coordinates        coordinates and their move tables
pattern_databases  how one is built, and the heuristic that prunes with them
abstractions       which pattern databases a puzzle gets
perimeter          the states near the goal
optimal            every shortest solution: IDA* out to the perimeter
few_positions      the same for a list of solutions, where every position can be numbered
words, minkwitz    Minkwitz factorisation: some solution, however large the group
beam_search        shorter words from the same table
suboptimal         what a solver that proves nothing must offer
search, schedule   the optimal and a suboptimal solver, taking turns
results            how hard to try, and what was found

Beside those, `counting` gives a group's order and growth, `tracing` records IDA*, `move_masks` is a
faster form of a pattern database, and `cache` keeps tables in files.
"""
