# yaml-language-server: $schema=../entry.schema.json
title: A parameter is assigned before Module.__init__()
area: leaves
kind: error
messages:
  - "cannot assign parameters before Module.__init__() call"
  - "cannot assign parameter before Module.__init__() call"
  - "cannot assign module before Module.__init__() call"
  - "cannot assign buffer before Module.__init__() call"
summary: |
  Your module's `__init__` sets a parameter, a layer or a buffer before `nn.Module.__init__` has
  run. That call creates the tables in which a module registers them. Without the tables
  `model.parameters()` could not find the weight, and no optimizer would train it.
causes:
  - id: missing-super
    title: "`super().__init__()` is missing, or comes too late"
    sign: >-
      Your class has its own `__init__`, and no `super().__init__()` runs in it before the failing
      line.
    remedy: >-
      Call `super().__init__()` once, before the failing line, with any arguments that the parent
      class needs. Lines that prepare those arguments stay above the call.
    explanation: |
      Look at the class in the last frame of your own code. The call may be absent, or stand below
      the first layer. It may also be mistyped: `super().__init__` without its parentheses does
      nothing, and `super(Model).__init__()` without `self` never reaches the parent.
    repro: missing-super/broken.py
    fix: missing-super/fixed.py
    check: missing-super/check.py
  - id: dataclass
    title: The module is a dataclass
    sign: >-
      Your module is a `@dataclass` whose parent is not one, its fields are plain settings, and it
      creates its parameters or layers in `__post_init__`.
    remedy: >-
      Call `super().__init__()` first in `__post_init__`, and pass it any fields that the parent
      class also takes. Use `@dataclass(eq=False)`. No field may share its name with a layer or a
      parameter: the field's default can hide a layer, with no error.
    explanation: |
      The `__init__` that `@dataclass` writes does not call the parent's. `eq=False` keeps the
      module hashable, which `parameters()` needs. A field that is itself a layer is assigned before
      `__post_init__` runs, and still fails.
    clues: ["__post_init__"]
    repro: dataclass/broken.py
    fix: dataclass/fixed.py
    check: dataclass/check.py
    traps:
      - script: dataclass/trap_default_eq.py
        fails: other-error
        message: "unhashable type: 'Scale'"
        harm: >-
          A dataclass defines `__eq__` by default and so loses its hash, and `parameters()` fails.
