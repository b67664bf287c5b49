import sys

from service.api.openapi import document

sys.stdout.buffer.write(document().encode())
