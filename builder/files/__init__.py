"""Reading and writing files within limits, whatever they hold."""
