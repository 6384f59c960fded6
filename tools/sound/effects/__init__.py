"""A recipe for every effect. Tunes keep close to C pentatonic, which suits the keys of all three pieces."""

from tools.sound.effects import bunny, hoppers, table
from tools.sound.effects.recipe import Effect

EFFECTS = [
    item for module in (table, hoppers, bunny) for item in vars(module).values() if isinstance(item, Effect)
]
