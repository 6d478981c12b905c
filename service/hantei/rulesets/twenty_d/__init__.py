"""20Dシステム (the 20D System), revision 2021.01."""
