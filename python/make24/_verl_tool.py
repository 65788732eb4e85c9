"""The environment as verl's tools."""

import inspect
import re
from collections.abc import Mapping
from importlib import import_module
from typing import Any
from uuid import uuid4

from make24._env import Env, call_tool
from make24._errors import InputError
from make24._layouts import TOOL_NAMES
from make24._trl_env import TrlEnv
from make24._verl import ANSWER_FIELD


def _schema(name: str) -> dict[str, Any]:
    """The tool in OpenAI's format, in the words that TRL shows for it."""
    method = getattr(TrlEnv, name)
    words, (_, *parameters) = inspect.getdoc(method) or "", inspect.signature(method).parameters.values()
    described = dict(re.findall(r"(?m)^ +(\w+): (.*)", words))
    arguments = {
        "type": "object",
        "properties": {it.name: {"type": "string", "description": described[it.name]} for it in parameters},
        "required": [it.name for it in parameters if it.default is it.empty],
    }
    function = {"name": name, "description": words.partition("\n")[0], "parameters": arguments}
    return {"type": "function", "function": function}


class VerlTool:
    """One of the tools, with the methods of verl's `BaseTool`. Its dataset needs `layout="verl", tools=True`.

    `config` has its `name`: `combine`, `undo` or `submit`. The rest of it are keywords of `Env`.
    """

    def __init__(self, config: Mapping[str, Any], tool_schema: Any = None) -> None:
        self.config = config
        self._options: dict[str, Any] = {key: config[key] for key in config if key not in ("type", "name")}
        self._kind = config.get("name")
        if self._kind not in TOOL_NAMES:
            raise InputError(
                f"a tool's config must have the name combine, undo or submit, not {self._kind!r}"
            )
        TrlEnv(**self._options)
        schemas = import_module("verl.tools.schemas")
        self._response = schemas.ToolResponse
        self.tool_schema = tool_schema or schemas.OpenAIFunctionToolSchema.model_validate(_schema(self._kind))
        self.name: str = self.tool_schema.function.name
        self._rows: dict[str, Mapping[str, Any]] = {}

    def get_openai_tool_schema(self) -> Any:
        return self.tool_schema

    async def create(self, instance_id: str | None = None, **keywords: Any) -> tuple[str, Any]:
        row = keywords.get("create_kwargs")
        if not row:
            raise InputError("the row gives the tools no puzzle: make the dataset with tools=True")
        instance_id = instance_id or str(uuid4())
        self._rows[instance_id] = row
        return instance_id, self._response()

    async def execute(
        self, instance_id: str, parameters: object, *, agent_data: Any, **_: Any
    ) -> tuple[Any, float, dict[str, Any]]:
        # verl makes and releases an instance for every call, so the game is kept with the rollout.
        if not hasattr(agent_data, "make24_env"):
            started = Env(**self._options)
            started.reset(options=self._rows[instance_id])
            agent_data.make24_env = started
        env: Env = agent_data.make24_env
        observation, reward, terminated, _truncated, info = call_tool(env, str(self._kind), parameters)
        if terminated:
            agent_data.extra_fields[ANSWER_FIELD] = env._current().answer
        return self._response(text=observation), reward, {"verdict": info["verdict"]}

    async def calc_reward(self, instance_id: str, **_: Any) -> float:
        """Always 0. The reward of a rollout comes from `make24.rewards.compute_score`."""
        return 0.0

    async def release(self, instance_id: str, **_: Any) -> None:
        self._rows.pop(instance_id, None)
