"""A puzzle played turn by turn, in Gymnasium's shape and as tools for TRL and verl."""

from make24._env import Env
from make24._public import publish
from make24._trl_env import TrlEnv
from make24._verl_tool import VerlTool

__all__ = ["Env", "TrlEnv", "VerlTool"]

publish(globals())
