"""recog and its peers behind one interface, all with one sigmoid or ReLU hidden layer.

Each maker gets inputs, labels and options, and returns `train(epochs)` and `predict(inputs)`.
"""

import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from recog.files.fann_data import training_bytes
from recog.learning.examples import Examples, Rows
from recog.learning.settings import Settings
from recog.learning.state import State
from recog.learning.trainer import Trainer
from tests import libfann


def recog(inputs, labels, hidden, seed=0, relu=False, optimizer="rprop", rate=None, batch=0):
    examples = Examples.of(inputs, labels, labels.max() + 1)
    settings = Settings(
        hidden=(hidden,),
        hidden_activation="relu" if relu else "sigmoid",
        output_activation="softmax" if relu else "sigmoid",
        optimizer=optimizer,
        learning_rate=rate,
        batch=batch,
        target_error=0,
        seed=seed,
    )
    trainer = Trainer(examples, State.fresh(examples, settings))
    return trainer.run, lambda rows: trainer.network.outputs(rows).argmax(axis=1)


def fann(inputs, labels, hidden, seed=0, optimizer="rprop", rate=0.7):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "set.data"
        path.write_bytes(training_bytes(Rows.of(inputs, labels), labels.max() + 1))
        data = libfann.TrainData(path)
    network = libfann.Network.create_standard(inputs.shape[1], hidden, int(labels.max()) + 1)
    network.set_algorithm(libfann.Algorithm[optimizer.upper()], rate=rate)

    def train(epochs):
        for _ in range(epochs):
            network.train_epoch(data)

    return train, lambda rows: np.argmax([network.run(row) for row in rows.tolist()], axis=1)


def scikit_learn(inputs, labels, hidden, seed=0, relu=False, optimizer="adam", rate=0.01, batch=0):
    from sklearn.neural_network import MLPClassifier

    warnings.simplefilter("ignore")
    model = MLPClassifier(
        (hidden,),
        "relu" if relu else "logistic",
        solver=optimizer,
        learning_rate_init=rate,
        batch_size=batch or len(labels),
        shuffle=bool(batch),
        n_iter_no_change=10**9,
        warm_start=True,
        random_state=seed,
    )
    return lambda epochs: model.set_params(max_iter=epochs).fit(inputs, labels), model.predict


def scikit_learn_by_epoch(inputs, labels, hidden):
    """As a live display would have to call it: `partial_fit` checks its arguments every time."""
    model, classes = scikit_learn(inputs, labels, hidden)[1].__self__, np.unique(labels)

    def train(epochs):
        for _ in range(epochs):
            model.partial_fit(inputs, labels, classes=classes)

    return train, model.predict


def pytorch(inputs, labels, hidden, seed=0, relu=False, optimizer="rprop", rate=0.01, batch=0):
    import torch
    from torch import nn

    torch.set_num_threads(1)
    torch.manual_seed(seed)
    middle = nn.ReLU() if relu else nn.Sigmoid()
    model = nn.Sequential(
        nn.Linear(inputs.shape[1], hidden), middle, nn.Linear(hidden, labels.max() + 1)
    )
    rules = {"rprop": torch.optim.Rprop, "adam": torch.optim.Adam}
    rule = rules[optimizer](
        model.parameters(), lr=rate, **{"fused": True} if optimizer == "adam" else {}
    )
    x, y = torch.from_numpy(inputs), torch.from_numpy(labels)

    def train(epochs):
        for _ in range(epochs):
            for rows in torch.randperm(len(y)).split(batch) if batch else [slice(None)]:
                rule.zero_grad()
                nn.functional.cross_entropy(model(x[rows]), y[rows]).backward()
                rule.step()

    return train, lambda rows: model(torch.from_numpy(rows)).argmax(1).numpy()


def installed():
    present = {
        fann: libfann.available(),
        scikit_learn: find_spec("sklearn"),
        scikit_learn_by_epoch: find_spec("sklearn"),
        pytorch: find_spec("torch"),
    }
    return [recog, *(peer for peer in present if present[peer])]
