"""Running eval cases: the only package that starts a program other than git and ssh-keygen."""
