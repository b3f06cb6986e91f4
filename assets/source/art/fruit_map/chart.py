"""Writes down for the game where each land's path runs and what moves there."""

import json
from collections.abc import Iterator

from art.fruit_map.lands import LANDS
from art.fruit_map.plan import Plan, legs


def _land(plan: Plan) -> str:
    lists: dict[str, list[object]] = {
        "legs": [[[round(x), round(y)] for x, y in leg] for leg in legs(plan)],
        "props": [{"sprite": sprite, "at": [x, y]} for sprite, x, y in plan.props],
        "drifts": [vars(drift) for drift in plan.drifts],
    }
    members = [
        f'      "{key}": [\n' + ",\n".join(f"        {json.dumps(item)}" for item in items) + "\n      ]"
        for key, items in lists.items()
    ]
    return f'    {{\n      "id": "{plan.name}",\n' + ",\n".join(members) + "\n    }"


def outputs() -> Iterator[tuple[str, bytes]]:
    lands = ",\n".join(_land(plan) for plan in LANDS)
    yield "levels/fruit/map/lands.json", f'{{\n  "lands": [\n{lands}\n  ]\n}}\n'.encode()
