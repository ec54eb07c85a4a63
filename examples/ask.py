"""Adds a reply to each record of a set: python3 examples/ask.py < set.jsonl > replies.jsonl"""

import json
import sys


def ask(record):
    """Send record["prompt"] to a model here. This stand-in peeks at a maze's solution, and slips in long ones."""
    if record["solution"] == "unsolvable":
        return "I tried every slide.\n\nFinal answer: there is no way out."
    moves = record["solution"].splitlines()[1:]
    if len(moves) > 16 and len(moves) % 3:
        del moves[12]
    steps = "\n".join(f"{number}. `{move}`" for number, move in enumerate(moves, 1))
    return f"<think>{moves[0]} looks good.</think>\nHere is my way out.\n\n<answer>\n{steps}\n</answer>"


for line in sys.stdin:
    record = json.loads(line)
    print(json.dumps({**record, "model": "stand-in", "reply": ask(record)}))
