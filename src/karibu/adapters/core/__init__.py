"""What the adapters share, compiled with the engines. It needs none of their libraries."""
