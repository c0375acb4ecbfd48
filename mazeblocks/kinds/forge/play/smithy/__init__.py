"""What stands round a forge's grid."""
