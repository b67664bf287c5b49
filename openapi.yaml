info:
  description: Vändtia and Tiến Lên over HTTP. Cards are written `3S`, `10H`, `QC`. Seats and positions count from
    0; rounds, places and versions from 1. Without a token you are a spectator, and whoever has a game's id may
    watch it.
  title: Cardshed
  version: 0.1.0
paths:
  /v1/players:
    post:
      operationId: create_player
      tags:
      - players
      summary: Become a player
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: North
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                id: 5d1c0b7e9a34f862
                name: North
                token: 5d1c0b7e9a34f862.SECRET
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/players/me:
    get:
      operationId: get_me
      tags:
      - players
      summary: Who you are
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 5d1c0b7e9a34f862
                name: North
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/players/me/token:
    post:
      operationId: replace_token
      tags:
      - players
      summary: Replace your token
      description: The old one stops working, and its streams end. You keep your id and your seats.
      security:
      - token: []
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                id: 5d1c0b7e9a34f862
                name: North
                token: 5d1c0b7e9a34f862.SECRET
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/players/me/games:
    get:
      operationId: list_my_games
      tags:
      - players
      summary: The games that you sit at, host or have imported, newest first
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9a-f]{1,40}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: status
        description: Leave out the games that are over.
        schema:
          type: string
          enum:
          - unfinished
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/players/me/stream:
    get:
      operationId: stream_my_turns
      tags:
      - players
      summary: Follow your turns in all your games
      description: 'Server-sent events without ids. Each `data` is a view: first of every game that awaits you,
        then of each that comes to, or that changes while it does.'
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/rulesets:
    get:
      operationId: list_rulesets
      tags:
      - catalogue
      summary: The games, with their options and defaults
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9a-f]{1,40}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetPage'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/bots:
    get:
      operationId: list_bots
      tags:
      - catalogue
      summary: The bot levels, weakest first
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9a-f]{1,40}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotPage'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games:
    post:
      operationId: create_game
      tags:
      - games
      summary: Create a game
      description: You are its host and need not sit. The cards are dealt as soon as no seat is open. `rules` takes
        the options that `/v1/rulesets` lists; `deal` fixes the first round's cards.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: A retry with the same key within a day does nothing again, and gets the same answer.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              game: tienlen
              seats:
              - me
              - bot:normal
              - bot:normal
              - bot:expert
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
          headers:
            Location:
              schema:
                type: string
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
    get:
      operationId: list_games
      tags:
      - games
      summary: Public games, newest first
      security:
      - token: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9a-f]{1,40}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - between_rounds
          - finished
          - abandoned
        required: false
      - in: query
        name: game
        schema:
          type: string
          enum:
          - tienlen
          - vandtia
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/seats:
    post:
      operationId: take_seat
      tags:
      - games
      summary: Take an open seat, or as host give it to a bot
      description: A game that is not public needs its `invite`. A `salt` goes into the next shuffle.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: Idempotency-Key
        in: header
        description: A retry with the same key within a day does nothing again, and gets the same answer.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
            example:
              invite: 9f2c41d07a6be385
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_playing`, `game_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
                game_full:
                  $ref: '#/components/examples/game_full'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/seats/{seat}:
    delete:
      operationId: leave_seat
      tags:
      - games
      summary: Leave, or as host remove someone
      description: During a round a bot plays on, and the seat opens when the round ends.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: seat
        in: path
        schema:
          type: integer
          minimum: 0
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/start:
    post:
      operationId: start_game
      tags:
      - games
      summary: As host, deal now, with normal bots in the open seats
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/close:
    post:
      operationId: close_game
      tags:
      - games
      summary: As host, end the game
      description: A round that is cut short gives no points, and its cards stay hidden.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}:
    get:
      operationId: get_game
      tags:
      - play
      summary: Your view of a game, now or as it was
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until you are in turn or the game is over.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: at
        description: The view as it was at this version, rounded down to the end of a command.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483648
        required: false
      - in: query
        name: as
        description: Whose cards to show. For finished rounds only.
        schema:
          type: string
          enum:
          - all
          - '0'
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - '7'
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/moves:
    post:
      operationId: make_move
      tags:
      - play
      summary: Make a move
      description: The reply follows once the move is on disk. With `version`, the move is refused if the game has
        gone on.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until you are in turn or the game is over.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
        required: false
      - name: Idempotency-Key
        in: header
        description: A retry with the same key within a day does nothing again, and gets the same answer.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Move'
            example:
              type: play
              cards:
              - 9D
              - 9H
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_your_turn`, `stale_version`, `game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                stale_version:
                  $ref: '#/components/examples/stale_version'
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`, `illegal_move`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/events:
    get:
      operationId: list_events
      tags:
      - play
      summary: A game's events, as you may see them
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: after
        description: Only events after this version.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483648
        required: false
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483648
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 5000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - version: 8
                  type: played
                  at: '2027-01-01T12:00:00.000Z'
                  seat: 1
                  kind: pair
                  cards:
                  - 7S
                  - 7H
                  passed: []
                - version: 9
                  type: turn_began
                  at: '2027-01-01T12:00:00.000Z'
                  seat: 0
                next: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/stream:
    get:
      operationId: stream_game
      tags:
      - play
      summary: Follow a game
      description: 'Server-sent events: `id: VERSION` and `data: {"events": […], "view": {…}}`. The first comes
        at once, with the events after `Last-Event-ID` or `after`. `event: end` closes a game that is over, and
        a client that reconnects with its last id gets 204, which tells an `EventSource` to stop.'
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: after
        description: Only events after this version.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483648
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/replay:
    get:
      operationId: get_replay
      tags:
      - replays
      summary: 'The replay file: all finished rounds, with nothing hidden'
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/check:
    get:
      operationId: check_game
      tags:
      - replays
      summary: Have the server verify the finished rounds
      description: If it is the server that you doubt, run `cardshed verify` on the replay file instead.
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Check'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/replays:
    post:
      operationId: import_replay
      tags:
      - replays
      summary: Verify a replay file and keep it as a read-only game
      description: It is deleted at its `expires_at`, after 30 days.
      security:
      - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Replay'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
          headers:
            Location:
              schema:
                type: string
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`, `invalid_replay`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_replay:
                  $ref: '#/components/examples/invalid_replay'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/replays/{id}:
    delete:
      operationId: delete_import
      tags:
      - replays
      summary: Delete a replay that you imported, which frees its part of your quota
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/forks:
    post:
      operationId: fork_game
      tags:
      - replays
      summary: Play on from a position in a finished round
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: Idempotency-Key
        in: header
        description: A retry with the same key within a day does nothing again, and gets the same answer.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFork'
            example:
              at: 40
              seats:
              - me
              - bot:expert
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                version: 9
                round: 1
                rounds: 1
                rounds_finished: 0
                rules:
                  pass_locks_out: false
                  hand_size: null
                turn_seconds: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                you: 0
                turn:
                - 0
                deadline: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  score: 0
                  cards: 3
                  hand:
                  - 8S
                  - 9D
                  - 9H
                  place: null
                - name: Normal bot
                  player: null
                  bot: normal
                  stand_in: false
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                table:
                  to_beat:
                    seat: 1
                    kind: pair
                    cards:
                    - 7S
                    - 7H
                  passed: []
                moves:
                - type: play
                  cards:
                  - 9D
                  - 9H
                - type: pass
                playable:
                - 9D
                - 9H
                must_open_with: null
          headers:
            Location:
              schema:
                type: string
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/hints:
    post:
      operationId: ask_hint
      tags:
      - analyses
      summary: Ask for your moves ranked by expected points
      description: 'For games created with `hints: true`. The result will be at `Location`.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          headers:
            Location:
              schema:
                type: string
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`, `not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_your_turn`, `game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                game_not_playing:
                  $ref: '#/components/examples/game_not_playing'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/hints/{version}:
    get:
      operationId: get_hint
      tags:
      - analyses
      summary: A hint that you asked for in the last hour
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: version
        in: path
        schema:
          type: integer
          minimum: 0
        required: true
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until the result is ready.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/reviews:
    post:
      operationId: ask_review
      tags:
      - analyses
      summary: Ask for a review of a finished round
      description: It is computed once, and will be at `Location`. Each move is judged only on what its seat knew
        then.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReview'
            example:
              round: 1
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          headers:
            Location:
              schema:
                type: string
        '400':
          description: '`malformed_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_request:
                  $ref: '#/components/examples/malformed_request'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /v1/games/{id}/reviews/{round}:
    get:
      operationId: get_review
      tags:
      - analyses
      summary: A round's review, as far as it has come
      security:
      - token: []
      - {}
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: round
        in: path
        schema:
          type: integer
          minimum: 0
        required: true
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until the result is ready.
        schema:
          type: number
          minimum: 0.0
          maximum: 60.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /healthz:
    get:
      operationId: get_health
      tags:
      - operations
      summary: Whether this process answers
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - operations
      summary: 'Whether games can be played: Redis takes writes and jobs get done'
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - operations
      summary: Prometheus metrics, summed over all processes
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        '500':
          description: '`internal_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              schema:
                type: integer
openapi: 3.1.0
components:
  schemas:
    PlayMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        cards:
          type: array
          maxItems: 104
          items:
            type: string
            example: 10H
      required:
      - cards
      - type
      additionalProperties: false
    PassMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
      required:
      - type
      additionalProperties: false
    ReadyMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - ready
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        salt:
          type: string
          minLength: 0
          maxLength: 64
      required:
      - type
      additionalProperties: false
    SwapMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - swap
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        card:
          type: string
          example: 10H
        position:
          type: integer
          minimum: 0
          maximum: 2147483648
      required:
      - card
      - position
      - type
      additionalProperties: false
    StackMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - stack
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        card:
          type: string
          example: 10H
        seat:
          type: integer
          minimum: 0
          maximum: 2147483648
        position:
          type: integer
          minimum: 0
          maximum: 2147483648
      required:
      - card
      - position
      - seat
      - type
      additionalProperties: false
    ChanceMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - chance
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
      required:
      - type
      additionalProperties: false
    PickUpMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - pick_up
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
      required:
      - type
      additionalProperties: false
    FlipMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - flip
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        position:
          type: integer
          minimum: 0
          maximum: 2147483648
      required:
      - position
      - type
      additionalProperties: false
    Move:
      anyOf:
      - $ref: '#/components/schemas/PlayMove'
      - $ref: '#/components/schemas/PassMove'
      - $ref: '#/components/schemas/ReadyMove'
      - $ref: '#/components/schemas/SwapMove'
      - $ref: '#/components/schemas/StackMove'
      - $ref: '#/components/schemas/ChanceMove'
      - $ref: '#/components/schemas/PickUpMove'
      - $ref: '#/components/schemas/FlipMove'
    Play:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          description: single, pair, triple, quad, straight or pair_run.
        cards:
          type: array
          items:
            type: string
      required:
      - cards
      - kind
      - seat
    TienlenTable:
      type: object
      properties:
        to_beat:
          anyOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        passed:
          type: array
          items:
            type: integer
      required:
      - passed
      - to_beat
    VandtiaTable:
      type: object
      properties:
        phase:
          enum:
          - swap
          - stack
          - play
        pile:
          type: array
          description: From bottom to top.
          items:
            type: string
        stock:
          type: integer
        burned:
          type: integer
        stock_cards:
          type: array
          description: With `as=all`, in the order they are drawn.
          items:
            type: string
      required:
      - burned
      - phase
      - pile
      - stock
    Table:
      anyOf:
      - $ref: '#/components/schemas/TienlenTable'
      - $ref: '#/components/schemas/VandtiaTable'
    TienlenRules:
      type: object
      properties:
        pass_locks_out:
          enum:
          - false
          - true
          description: Once you pass, you sit out the rest of the trick.
        hand_size:
          enum:
          - null
          - 13
          description: Deal the whole deck, or 13 cards each however few are playing.
    VandtiaRules:
      type: object
      properties:
        no_special_finish:
          enum:
          - false
          - true
          description: You may not go out on a 2, a 10 or an ace.
        deal_size:
          enum:
          - 3
          - 4
          description: This is how many cards you get face down, face up and in hand.
        invisible_seven:
          enum:
          - false
          - true
          description: A 7 goes on anything, and the card under it still counts.
        stacking:
          enum:
          - true
          - false
          description: Before play, you may lay hand cards on anyone's matching face-up cards.
        voluntary_chance:
          enum:
          - false
          - true
          description: You may take a chance although you could play.
        voluntary_pick_up:
          enum:
          - false
          - true
          description: You may pick up the pile although you could play.
    Rules:
      anyOf:
      - $ref: '#/components/schemas/TienlenRules'
      - $ref: '#/components/schemas/VandtiaRules'
    TienlenDeal:
      type: object
      properties:
        hands:
          type: array
          maxItems: 8
          items:
            type: array
            maxItems: 104
            items:
              type: string
              example: 10H
      additionalProperties: false
    VandtiaDeal:
      type: object
      properties:
        hands:
          type: array
          maxItems: 8
          items:
            type: array
            maxItems: 104
            items:
              type: string
              example: 10H
        face_up:
          type: array
          maxItems: 8
          items:
            type: array
            maxItems: 104
            items:
              type: string
              example: 10H
        face_down:
          type: array
          maxItems: 8
          items:
            type: array
            maxItems: 104
            items:
              type: string
              example: 10H
        stock:
          type: array
          maxItems: 104
          items:
            type: string
            example: 10H
      additionalProperties: false
    Deal:
      anyOf:
      - $ref: '#/components/schemas/TienlenDeal'
      - $ref: '#/components/schemas/VandtiaDeal'
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - name
      additionalProperties: false
    PlayerWithToken:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
      required:
      - id
      - name
      - token
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
          description: A sentence that a player can act on.
        reason:
          enum:
          - bomb_too_weak
          - cannot_flip_yet
          - card_not_held
          - duplicate_card
          - hand_first
          - leader_must_play
          - mixed_ranks
          - must_flip
          - must_open_with_lowest
          - must_play
          - no_cards
          - no_such_pile
          - not_a_combination
          - rank_mismatch
          - special_finish
          - stock_empty
          - too_low
          - too_many_swaps
          - wrong_kind
          - wrong_length
          - wrong_phase
        version:
          type: integer
          description: 'With `stale_version`: the current one.'
        errors:
          type: object
          description: 'With `invalid_request`: messages by field.'
          additionalProperties: {}
        event:
          type:
          - integer
          - 'null'
          description: 'With `invalid_replay`: the first event that does not hold.'
        retry_after:
          type: integer
          description: Seconds, as in the `Retry-After` header.
      required:
      - code
      - detail
      - status
      - title
      - type
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
    Nothing:
      type: object
      properties: {}
      additionalProperties: false
    Seat:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: Null while the seat is open.
        player:
          type:
          - string
          - 'null'
          description: The person's id.
        bot:
          type:
          - string
          - 'null'
          description: The bot's level.
        stand_in:
          type: boolean
          description: A bot plays for someone who left. The seat opens when the round ends.
        score:
          type: integer
        cards:
          type: integer
          description: How many cards are in the hand.
        hand:
          type:
          - array
          - 'null'
          description: Null unless you may see it.
          items:
            type: string
        place:
          type:
          - integer
          - 'null'
        face_up:
          type: array
          description: 'Vändtia: the piles by position.'
          items:
            type: array
            items:
              type: string
        face_down:
          type: array
          description: 'Vändtia: where a card lies.'
          items:
            type: boolean
        face_down_cards:
          type: array
          description: Vändtia, with `as=all`.
          items:
            type:
            - string
            - 'null'
      required:
      - bot
      - cards
      - hand
      - name
      - place
      - player
      - score
      - stand_in
    View:
      type: object
      properties:
        id:
          type: string
        game:
          enum:
          - tienlen
          - vandtia
        status:
          enum:
          - waiting
          - playing
          - between_rounds
          - finished
          - abandoned
        version:
          type: integer
          description: The number of the last event.
        round:
          type: integer
        rounds:
          type:
          - integer
          - 'null'
          description: Null if the game goes on until it is closed.
        rounds_finished:
          type: integer
        rules:
          type: object
          additionalProperties: {}
        turn_seconds:
          type:
          - integer
          - 'null'
        public:
          type: boolean
        hints:
          type: boolean
        preset:
          type: boolean
          description: The first round's cards were chosen, not shuffled.
        imported:
          type: boolean
          description: Read from a replay file. Its names and times are the file's word.
        host:
          type: string
          description: The host's player id.
        invite:
          type:
          - string
          - 'null'
          description: For the host and seated players.
        you:
          type:
          - integer
          - 'null'
          description: Your seat.
        turn:
          type: array
          description: The seats that may act.
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
          description: When a bot moves for the people in turn.
        commitment:
          type:
          - string
          - 'null'
          description: SHA-256 of the seed of the round being played, else of the next.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        table:
          anyOf:
          - $ref: '#/components/schemas/Table'
          - type: 'null'
        moves:
          type: array
          description: Your legal moves, one for each distinct strength.
          items:
            anyOf:
            - $ref: '#/components/schemas/Move'
        playable:
          type: array
          description: Your cards that are in some legal move.
          items:
            type: string
        must_open_with:
          type:
          - string
          - 'null'
          description: The card that your play must hold, if it is the round's first.
      required:
      - commitment
      - deadline
      - game
      - hints
      - host
      - id
      - imported
      - invite
      - moves
      - must_open_with
      - playable
      - preset
      - public
      - round
      - rounds
      - rounds_finished
      - rules
      - seats
      - status
      - table
      - turn
      - turn_seconds
      - version
      - you
    ViewPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/View'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page.
      required:
      - items
      - next
    Option:
      type: object
      properties:
        name:
          type: string
        default: {}
        choices:
          type: array
          items: {}
        summary:
          type: string
      required:
      - choices
      - default
      - name
      - summary
    Ruleset:
      type: object
      properties:
        name:
          enum:
          - tienlen
          - vandtia
        title:
          type: string
        players:
          type: object
          description: '`min` and `max`.'
          additionalProperties: {}
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        defaults:
          type: object
          description: Each option's default.
          additionalProperties: {}
      required:
      - defaults
      - name
      - options
      - players
      - title
    RulesetPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page.
      required:
      - items
      - next
    Bot:
      type: object
      properties:
        name:
          enum:
          - random
          - greedy
          - normal
          - hard
          - expert
        summary:
          type: string
      required:
      - name
      - summary
    BotPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Bot'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page.
      required:
      - items
      - next
    NewGame:
      type: object
      properties:
        rounds:
          type:
          - integer
          - 'null'
          default: 1
          minimum: 1
          maximum: 1000
        turn_seconds:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 86400
        public:
          type: boolean
          default: false
        hints:
          type: boolean
          default: false
        seats:
          type: array
          maxItems: 8
          items:
            type: string
            enum:
            - me
            - open
            - bot:random
            - bot:greedy
            - bot:normal
            - bot:hard
            - bot:expert
        game:
          type: string
          enum:
          - tienlen
          - vandtia
        rules:
          anyOf:
          - $ref: '#/components/schemas/Rules'
        deal:
          default: null
          anyOf:
          - $ref: '#/components/schemas/Deal'
          - type: 'null'
      required:
      - game
      - seats
      additionalProperties: false
    NewSeat:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
        invite:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 64
        bot:
          type:
          - string
          - 'null'
          enum:
          - random
          - greedy
          - normal
          - hard
          - expert
          - null
        salt:
          type: string
          minLength: 0
          maxLength: 64
      additionalProperties: false
    Event:
      type: object
      properties:
        version:
          type: integer
        type:
          enum:
          - abandoned
          - burned
          - chanced
          - clock_restarted
          - created
          - dealt
          - drew
          - finished
          - flipped
          - host_changed
          - left
          - opening_set
          - passed
          - phase_began
          - picked_up
          - played
          - readied
          - round_began
          - round_ended
          - salted
          - seat_opened
          - seated
          - seed_committed
          - seed_revealed
          - stacked
          - started
          - swapped
          - timed_out
          - trick_won
          - turn_began
          - went_out
        at:
          type: string
      required:
      - at
      - type
      - version
    EventPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page.
      required:
      - items
      - next
    Replay:
      type: object
      properties:
        format:
          enum:
          - cardshed-replay
        format_version:
          enum:
          - 1
        game:
          enum:
          - tienlen
          - vandtia
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - format
      - format_version
      - game
    Check:
      type: object
      properties:
        valid:
          type: boolean
          description: Every finished round deals and plays again exactly as stored.
        rounds:
          type: integer
        preset:
          type: boolean
          description: The first deal was taken as given.
        problem:
          type:
          - string
          - 'null'
      required:
      - preset
      - problem
      - rounds
      - valid
    NewFork:
      type: object
      properties:
        rounds:
          type:
          - integer
          - 'null'
          default: 1
          minimum: 1
          maximum: 1000
        turn_seconds:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 86400
        public:
          type: boolean
          default: false
        hints:
          type: boolean
          default: false
        seats:
          type: array
          maxItems: 8
          items:
            type: string
            enum:
            - me
            - open
            - bot:random
            - bot:greedy
            - bot:normal
            - bot:hard
            - bot:expert
        at:
          type: integer
          minimum: 1
          maximum: 2147483648
      required:
      - at
      - seats
      additionalProperties: false
    RankedMove:
      type: object
      properties:
        move:
          anyOf:
          - $ref: '#/components/schemas/Move'
        expected_points:
          type: number
      required:
      - expected_points
      - move
      additionalProperties: false
    Hint:
      type: object
      properties:
        status:
          enum:
          - running
          - done
          - failed
        version:
          type: integer
        moves:
          type: array
          description: The best comes first.
          items:
            $ref: '#/components/schemas/RankedMove'
      required:
      - moves
      - status
      - version
    NewReview:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000
          description: By default the latest finished round.
      additionalProperties: false
    Decision:
      type: object
      properties:
        version:
          type: integer
          description: The position before the move.
        seat:
          type: integer
        played:
          anyOf:
          - $ref: '#/components/schemas/Move'
        best:
          anyOf:
          - $ref: '#/components/schemas/Move'
        played_points:
          type: number
        best_points:
          type: number
        loss:
          type: number
        mistake:
          type: boolean
          description: The loss stands clear of sampling noise.
      required:
      - best
      - best_points
      - loss
      - mistake
      - played
      - played_points
      - seat
      - version
    Review:
      type: object
      properties:
        status:
          enum:
          - running
          - done
          - failed
        round:
          type: integer
        progress:
          type: object
          description: '`done` and `total` moves.'
          additionalProperties: {}
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - decisions
      - progress
      - round
      - status
    Health:
      type: object
      properties:
        status:
          enum:
          - ok
      required:
      - status
  examples:
    malformed_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_request
        detail: the request cannot be understood
        message:
          id: request-not-understood
          params: {}
    unauthorized:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthorized
        detail: 'send your token as Authorization: Bearer TOKEN'
        message:
          id: token-missing
          params: {}
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: you may not do that at this table
        message:
          id: usual-forbidden
          params: {}
    not_seated:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_seated
        detail: you have no seat at this table
        message:
          id: not-seated
          params: {}
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: there is no such game
        message:
          id: no-such-game
          params: {}
    method_not_allowed:
      value:
        type: about:blank
        title: Method Not Allowed
        status: 405
        code: method_not_allowed
        detail: this address does not take that method
        message:
          id: method-not-allowed
          params: {}
    not_your_turn:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: wait for your turn
        message:
          id: usual-not-your-turn
          params: {}
    stale_version:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_version
        detail: the game has gone on, so choose your move again
        message:
          id: usual-stale-version
          params: {}
    game_not_playing:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_not_playing
        detail: the game is not being played now
        message:
          id: usual-game-not-playing
          params: {}
    game_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_full
        detail: this table has no room
        message:
          id: usual-game-full
          params: {}
    too_large:
      value:
        type: about:blank
        title: Request Entity Too Large
        status: 413
        code: too_large
        detail: this is more than the server takes
        message:
          id: usual-too-large
          params: {}
    invalid_request:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: invalid_request
        detail: a field is missing or wrong
        message:
          id: usual-invalid-request
          params: {}
    illegal_move:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: illegal_move
        detail: the rules do not allow this move
        message:
          id: usual-illegal-move
          params: {}
    invalid_replay:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: invalid_replay
        detail: this file does not follow the rules
        message:
          id: usual-invalid-replay
          params: {}
    idempotency_key_reused:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: idempotency_key_reused
        detail: 'this Idempotency-Key was used for another request: make a new one'
        message:
          id: key-reused
          params: {}
    rate_limited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: you have asked too often, so wait a little
        message:
          id: usual-rate-limited
          params: {}
    internal_error:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal_error
        detail: something went wrong here; the operator can look it up by X-Request-ID
        message:
          id: internal-error
          params: {}
    unavailable:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: the server cannot work just now, so try again
        message:
          id: usual-unavailable
          params: {}
  securitySchemes:
    token:
      type: http
      scheme: bearer
