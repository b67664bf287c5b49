import sys

from cardshed.service.api.openapi import document

sys.stdout.buffer.write(document().encode())
