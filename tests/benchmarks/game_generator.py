"""A hex-war game of any size, in which all 17 units of each player move and each player fights."""

import math
import random
from dataclasses import dataclass, field

UNIT_COUNT = 17
MAP_SIZE_FOR_1000_PLAYERS = 181


def format_hex_name(column: int, row: int) -> str:
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


@dataclass
class GeneratedGame:
    setup: str = ""
    # Order text, keyed by the player's address.
    moves: dict[str, str] = field(default_factory=dict)
    return_moves: dict[str, str] = field(default_factory=dict)
    results: dict[str, str] = field(default_factory=dict)


def generate_game(
    player_count: int, report_format: str, with_battles: bool = True, rules: str = ""
) -> GeneratedGame:
    """Each army gets a region. If `with_battles`, the last units of adjacent regions meet."""
    generator = random.Random(player_count)
    regions_per_side = 2 * math.ceil(math.sqrt(player_count) / 2)
    map_size = max(
        round(MAP_SIZE_FOR_1000_PLAYERS * math.sqrt(player_count / 1000)), 5 * regions_per_side
    )
    edges = [region * map_size // regions_per_side for region in range(regions_per_side + 1)]
    generated = GeneratedGame()
    setup = [
        f"report_format: {report_format}",
        f"rules: {{force_chart: {{troops: {{least: 2, most: 20}}}}, {rules}}}",
        f"map: {{hexes: {{columns: {map_size}, rows: {map_size}}}}}",
        "players:",
    ]
    for player in range(player_count):
        address = f"p{player}@mail.test"
        setup += [f"  - name: Player {player}", f"    email: {address}", "    forces:"]
        left, right = edges[player // regions_per_side], edges[player // regions_per_side + 1]
        top, bottom = edges[player % regions_per_side], edges[player % regions_per_side + 1]
        border = top if player % 2 else bottom
        for unit in range(UNIT_COUNT):
            column, row = generator.randrange(left + 1, right), generator.randrange(top, bottom)
            target_row = generator.choice(
                [other for other in (row - 1, row + 1) if top <= other < bottom]
            )
            if with_battles and unit == UNIT_COUNT - 1:
                column, row, target_row = left, border + (1 if player % 2 else -1), border
                name = format_hex_name(column, target_row)
                winner = f"Player {player - player % 2}"
                generated.results[address] = (
                    f"result {name} winner {winner}\nlosses Unit 16 models 2\n"
                )
            kind = "slot: troops, models: 5" if unit else "slot: hq, models: 1, traits: general"
            origin = format_hex_name(column, row)
            setup.append(
                f"      - {{name: Unit {unit}, at: {origin}, type: foot, cost: 10, {kind}}}"
            )
            style = generator.choice(["blitz", "advance", "recon"])
            for orders, destination in (
                (generated.moves, format_hex_name(column, target_row)),
                (generated.return_moves, origin),
            ):
                line = f"move Unit {unit} to {destination} style {style}\n"
                orders[address] = orders.get(address, "") + line
    generated.setup = "\n".join(setup) + "\n"
    return generated
