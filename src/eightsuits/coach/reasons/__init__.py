"""Why a plan is good: the facts that tell plans apart, and what the coach says of them."""
