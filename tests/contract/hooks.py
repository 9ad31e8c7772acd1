"""Signs Schemathesis's requests in, and puts real ids into most of them, so that they get past "not found"."""

import json
import random
from pathlib import Path

import schemathesis

FACTS = json.loads(Path("facts.json").read_text())
ANSWERS = Path("answers.txt").open("a", buffering=1)
REAL_SHARE = 0.9
chance = random.Random(FACTS["seed"])
succeeded = set()


def name_of(case):
    return case.operation.definition.raw["operationId"]


def made_real(value, key, real, share):
    """Only strings are replaced, so a value of the wrong type stays wrong."""
    if isinstance(value, dict):
        return {name: made_real(inner, name, real, share) for name, inner in value.items()}
    if isinstance(value, list):
        return [made_real(inner, key, real, share) for inner in value]
    if isinstance(value, str) and real.get(key) and chance.random() < share:
        return chance.choice(real[key])
    return value


@schemathesis.hook
def before_call(ctx, case, kwargs):
    name = name_of(case)
    real = FACTS["real"] | FACTS["instead"].get(name, {})
    share = REAL_SHARE if name in succeeded else 1
    case.path_parameters = made_real(case.path_parameters, None, real, share)
    if "household" in case.path_parameters:
        case.path_parameters["household"] = FACTS["household"]
    case.query = made_real(case.query, None, real, share)
    if isinstance(case.body, dict):
        case.body = made_real(case.body, None, real, share)
    if name in FACTS["files"] and chance.random() < share / 2:
        case.body = Path(FACTS["files"][name]).read_bytes()

    case.cookies = {}
    case.headers.pop("Authorization", None)
    usual = FACTS["wall" if case.path.startswith("/api/v1/wall") else "admin"]
    case.headers["Cookie"] = FACTS["cookies"].get(name, usual)
    case.headers.update(FACTS["headers"].get(name, {}))
    # Generated keys repeat, and a repeated key is refused before anything else is looked at.
    if "Idempotency-Key" in case.headers and chance.random() < share:
        case.headers["Idempotency-Key"] = case.id


@schemathesis.hook
def after_call(ctx, case, response):
    if response.status_code < 300:
        succeeded.add(name_of(case))
    print(name_of(case), response.status_code, file=ANSWERS)
