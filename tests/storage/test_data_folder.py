from game.storage.data_folder import log_error


def test_a_full_log_is_kept_beside_the_new_one(tmp_path):
    for mark in "abc":
        path = log_error(tmp_path, f"{mark * 400_000} 100% \udcff")
    older = path.with_name(f"{path.name}.1").read_text()
    assert "aaa" in older and "bbb" in older
    assert "ccc 100%" in path.read_text() and "bbb" not in path.read_text()
