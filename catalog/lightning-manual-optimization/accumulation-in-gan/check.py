import torch


def check(script):
    """The same turns from the same seed, each loss differentiated for its own network alone."""
    torch.manual_seed(0)
    twin = script.GAN()
    turns = (twin.discriminator, twin.discriminator_loss), (twin.generator, twin.generator_loss)
    for index, batch in enumerate(script.batches):
        for network, compute_loss in turns:
            loss = compute_loss(batch[:, :2], batch[:, 2:]) / 2
            loss.backward(inputs=list(network.parameters()))
            if index in (1, 2):
                torch.optim.SGD(network.parameters(), lr=0.1).step()
                network.zero_grad()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, expected, atol=1e-6)
