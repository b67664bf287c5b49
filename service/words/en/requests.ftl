# Refusals of a request as such.

invalid-field = { $field }: { $problem }
