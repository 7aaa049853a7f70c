"""Makes the edits that a report's advice gives, as an editor would."""


def applied(source, edits):
    starts = [0]
    for line in source.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    for edit in sorted(edits, key=lambda edit: (edit["line"], edit["column"]), reverse=True):
        start = starts[edit["line"] - 1] + edit["column"]
        end = starts[edit["end_line"] - 1] + edit["end_column"]
        source = source[:start] + edit["text"] + source[end:]
    return source
