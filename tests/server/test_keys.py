import pytest

from companion.refusal import Refusal
from screens.server.keys import FILE_NAME, load_keys


def test_keys_outlast_a_restart_and_belong_to_one_folder(tmp_path):
    keys = load_keys(tmp_path / "ours")
    assert load_keys(tmp_path / "ours") == keys
    others = load_keys(tmp_path / "theirs")
    assert len({keys.bank, keys.phones, others.bank, others.phones}) == 4


@pytest.mark.parametrize("damage", [b"", b"a b", b"\xff\xfe", b"k" * 22, b"k" * 22 + b"\n" + b"k" * 22])
def test_damaged_keys_are_replaced_and_never_used(tmp_path, damage):
    (tmp_path / FILE_NAME).write_bytes(damage)
    keys = load_keys(tmp_path)
    assert keys.bank != keys.phones
    assert len(keys.bank) == len(keys.phones) == 22
    assert load_keys(tmp_path) == keys


def test_keys_that_cannot_be_saved_are_a_refusal(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(Refusal, match="cannot be saved"):
        load_keys(tmp_path)
