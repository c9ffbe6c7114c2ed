"""What to do next: the push, with the command line's answer; or else the walk that follows it."""

from collections.abc import Iterator

from docs.live.maze.table import Table, end, name, place
from docs.live.playground import Reply, State, Watch, section, step
from models.maze import Position, Square, Turn, play, turnings, write_position
from solvers import explain
from solvers.maze import advise, plan

_SAFE = "A reply is your rival's next push. It is safe if you can then reach the star in one turn."
_TAPS = (
    "tap",
    "tap the spare once, and then",
    "tap the spare twice, and then",
    "tap the spare 3 times, and then",
)


def answer(state: State, watch: Watch) -> Reply:
    if not state["position"].strip():
        return {"remark": "Paste a position, or deal a new game."}
    table = Table.read(state)
    game = table.position.game
    if table.is_won:
        offer = {"label": "New game", "action": ["deal", "", str(game.board.size)]}
        return {"remark": "✓ The piece is on its star. You have won.", "offers": [offer]}
    if game.target and game.target in table.walks:
        return _walk(table, game.target, "That wins.")
    if table.question == "rival":
        return {"remark": "Your rival's turn. Turn the spare and tap an arrow for them."}
    if table.question == "advise":
        return (_walk_with_a_rival if table.turn == "pushed" else _push_with_a_rival)(table, watch)
    return (_walk_alone if table.turn == "pushed" else _push_alone)(table, watch)


def _push_alone(table: Table, watch: Watch) -> Reply:
    planned = plan(table.position, watch=watch)
    turns = {f"Turn {number}": turn for number, turn in enumerate(planned.turns or (), 1)}
    aim = f"To win in {_turns(len(turns))}"
    return _push(table, planned, turns, aim, ["A turn is a push, and then a walk."])


def _push_with_a_rival(table: Table, watch: Watch) -> Reply:
    advice = advise(table.position, watch)
    turns = {"Your move": advice.move}
    if advice.solved:
        return _push(table, advice, turns, "To win now", [])
    if advice.spoiler and advice.safe:
        turns["Your rival's reply that stops you"] = advice.spoiler
    aim = "For a chance next turn" if advice.safe else "To get nearest the star"
    return _push(table, advice, turns, "To win next turn" if advice.certain else aim, [_SAFE])


def _push(
    table: Table, found: object, turns: dict[str, Turn], aim: str, blocks: list[str]
) -> Reply:
    position = table.position
    shown = section("maze", table.question, found, write_position(position, glyphs=True))
    shown |= {"blocks": blocks, "steps": list(_steps(position, turns))}
    if not turns:
        return {"remark": f"Your push. {shown['title']} Try any arrow.", "sections": [shown]}
    (push, card, path), *_ = turns.values()
    changes = table.after_push((push, card)).after_walk(path[-1]).written()
    shown["offers"] = [{"label": "Make the first turn on my board", "changes": changes}]
    taps = _TAPS[turnings(position.game.spare).index(card)]
    remark = f"Your push. {aim}, {taps} the red arrow."
    return {"remark": remark, "sections": [shown], "board": table.shown(push=push)}


def _steps(position: Position, turns: dict[str, Turn]) -> Iterator[Reply]:
    for title, turn in turns.items():
        game, stop = position.game._replace(spare=turn.card), turn.path[-1]
        words = f"{title}: turn the spare as shown, and push it in at {end(turn.push)}."
        yield step(words, game, push=turn.push)
        pushed, position = play(game, turn.push, turn.card), position.after(turn)
        if len(turn.path) > 1:
            words = f"{title}: the cards have slid. Walk along the blue line."
            yield step(words, pushed, push=turn.push, walk=turn.path)
        where = "its star" if stop == pushed.target else place(stop)
        yield step(f"{title}: the piece is on {where}.", position.game, walk=turn.path)


def _walk_alone(table: Table, watch: Watch) -> Reply:
    """Stops often tie, so after the push that was advised, the plan's own stop is kept."""
    before, move = table.before_push()
    planned = plan(before, watch=watch)
    if planned.turns and planned.turns[0][:2] == move:
        return _walk(table, planned.turns[0].path[-1], _then(len(planned.turns) - 1))
    for turns in range(1, planned.max_turns + 1):
        for stop in table.walks:
            if plan(table.after_walk(stop).position, turns, watch).solved:
                return _walk(table, stop, _then(turns))
    why = f"No stop has a plan within {_turns(planned.max_turns)}."
    return _walk(table, table.position.game.piece, why)


def _turns(count: int) -> str:
    return "1 turn" if count == 1 else f"{count} turns"


def _then(turns: int) -> str:
    return f"You can then win in {_turns(turns)}."


def _walk_with_a_rival(table: Table, watch: Watch) -> Reply:
    before, move = table.before_push()
    advice = advise(before, watch, move=move)
    return _walk(table, advice.move.path[-1], explain(advice).partition("\n")[0])


def _walk(table: Table, stop: Square, why: str) -> Reply:
    game = table.position.game
    if stop == game.piece:
        words = "Your walk. Tap the piece to stay."
    else:
        words = f"Now walk to {'the star' if stop == game.target else place(stop)}."
    reply: Reply = {"remark": f"{words} {why}", "board": table.shown(walk=table.walks[stop])}
    # After a win "New game" takes this button's place, where a double click would hit it.
    if table.turn == "pushed" and game.piece != game.target:
        stay = {"label": "Stay where I am", "action": ["walk", f"card {name(game.piece)}"]}
        return reply | {"offers": [stay]}
    return reply
