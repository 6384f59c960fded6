"""The six couriers, and the modes of play."""

from typing import Literal, TypeAlias, get_args

CourierId: TypeAlias = Literal["pip", "poppy", "barley", "fig", "clover", "misty"]
COURIERS: tuple[CourierId, ...] = get_args(CourierId)

Mode: TypeAlias = Literal["base", "tadpole", "strategic", "chaos"]
MODES: tuple[Mode, ...] = get_args(Mode)
