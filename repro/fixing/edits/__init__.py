"""One module for each kind of edit. They read the source and the finding, and run nothing."""
