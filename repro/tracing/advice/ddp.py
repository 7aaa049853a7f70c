"""What else to do under DDP, when a change gives the model parameters that DDP did not wrap."""


def rewrap(where: str) -> str:
    return (
        f" Unless DDP wraps the model after {where}, wrap `model.module` anew there and train "
        "through that, or their gradients are not averaged."
    )
