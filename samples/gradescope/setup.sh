#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. It needs Parlour's source in
# the folder `parlour` beside it.
set -euo pipefail

apt-get update
apt-get install -y build-essential curl
curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
~/.cargo/bin/cargo install --locked --bin parlour --root /usr/local --path /autograder/source/parlour
