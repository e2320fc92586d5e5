"""What a picture can show besides its subject: people, beasts, goods, gear and small works."""
