# What is wrong with one field of a request or a file. Each follows the field's name and a colon.

field-missing = this is missing
field-unknown = there is no such field
field-null = this needs a value
field-invalid = this value is not allowed
field-not-text = this must be text
field-not-whole = this must be a whole number
field-not-number = this must be a number
field-not-time = write a time with its zone, such as 2027-03-05T19:00+01:00
field-not-flag = this must be true or false
field-not-list = this must be a list
field-not-object = this must be a JSON object
field-out-of-range = this must be from { $least } to { $most }
field-not-a-choice =
    { $count ->
        [0] there is nothing to choose from
        [1] this must be { $choices }
       *[other] choose one of { $choices }
    }
field-too-many =
    { $most ->
        [one] at most one item fits here
       *[other] at most { $most } items fit here
    }
field-too-long = use at most { $most } characters
field-too-large = this takes more than { $most } bytes; use fewer emoji or accents
field-blank = write at least one character that can be seen
field-name-reserved = this could be taken for a built-in bot, a removed player or the server's staff; choose another name
field-name-reserved-at-sign-up = { field-name-reserved } (in the terminal, with --name)
field-control-characters = must not hold control characters
field-not-ours = this is not a code that the server gave out; copy it again
field-card-not-text = write a card as text, such as "10H"
field-not-card = “{ $text }” is not a card; write a rank and a suit, such as 3S, 10H or QC
field-not-a-move = a move is an object whose type is one of { $types }

## A body or a file that cannot be read at all.

json-broken = this is not valid JSON; look at line { $line }, column { $column }
json-not-text = this is not valid JSON, since it is not text in UTF-8 or UTF-16
json-too-deep = the JSON is nested too deeply
json-number-too-long = a number in the JSON has too many digits
