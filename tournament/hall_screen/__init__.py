"""What the projector shows. The server chooses the slides, and the browser pages through them."""
