"""The repository's cases and samples. REPOSITORY says where the checkout is."""

import json
import os
from pathlib import Path

import pytest

import janggi

REPOSITORY = Path(os.environ["REPOSITORY"])
SAMPLES = REPOSITORY / "tests/samples"
COLLECTION = REPOSITORY / "../shared/records"

needs_collection = pytest.mark.skipif(
    not COLLECTION.is_dir(), reason="../shared/records is not there"
)


def read_lines(path):
    lines = (REPOSITORY / path).read_text(encoding="utf-8").strip().split("\n")
    return [json.loads(line) for line in lines]


def only(text):
    (record,) = janggi.read_records(text.encode())
    return record


def refusal(call, *arguments, **options):
    with pytest.raises(janggi.JanggiError) as caught:
        call(*arguments, **options)
    return caught.value
