openapi: 3.1.0
info:
  description: Vändtia and Tiến Lên over HTTP. Cards are written `3S`, `10H`, `QC`. Seats and positions count from
    0; rounds, places and versions from 1. Without a token you are a spectator, and whoever has a game's id may
    watch it. A later server may add fields to replies, and new types of event; requests refuse fields that they
    do not know.
  title: Cardshed
  version: '1'
servers:
- url: .
paths:
  /v1/players:
    post:
      operationId: create_player
      tags:
      - players
      summary: Become a player
      description: A server that was started with `--sign-up-key` needs that key as the bearer token.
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
                kind: person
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
                kind: person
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
    patch:
      operationId: rename_me
      tags:
      - players
      summary: Change your name
      description: Seats that you take from now on show the new one.
      security:
      - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
            example:
              name: Nord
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
                kind: person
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
    delete:
      operationId: delete_me
      tags:
      - players
      summary: Delete your player
      description: Your tokens end at once. A worker then gives up your seats, deletes your chat and your imports,
        and takes your name out of every game. The games still verify, and still count for the others.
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
                kind: person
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
  /v1/players/me/games:
    get:
      operationId: list_my_games
      tags:
      - players
      summary: The games that you sit at, were dealt into, host or have imported, newest first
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
          const: unfinished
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
  /v1/players/me/stream:
    get:
      operationId: stream_my_turns
      tags:
      - players
      summary: Follow your turns in all your games
      description: 'Server-sent events without ids. Each `data` is a view: first of every game that awaits you,
        then of each that comes to, or that changes while it does. `notices` adds named events, each with a view:
        `game_ended`, `matched` when a match or a tournament''s table of yours is dealt, and `rematch` with the
        new game in which a seat is kept for you.'
      security:
      - token: []
      parameters:
      - in: query
        name: notices
        description: Also send `game_ended`, `rematch` and `matched`.
        schema:
          type: boolean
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
  /v1/players/me/token:
    post:
      operationId: replace_token
      tags:
      - devices
      summary: Replace your token
      description: The old one stops working, as do all your other tokens and codes, your recovery code too, and
        their streams end. You keep your id and your seats. If the reply is lost, the old token can repeat this
        request, with the same `Idempotency-Key`, for ten minutes.
      security: []
      parameters:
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
                kind: person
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
  /v1/players/me/codes:
    post:
      operationId: create_code
      tags:
      - devices
      summary: Make a code with which another device becomes you
      description: It works once, for ten minutes. With `lasting` it is a recovery code, which works any number
        of times, until a new one replaces it or the device that made it is signed out from another.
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
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCode'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInCode'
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
      operationId: list_codes
      tags:
      - devices
      summary: Your codes that still work, the recovery code first
      description: The codes themselves are not stored, so they cannot be shown again.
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorkingCodePage'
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
  /v1/tokens:
    post:
      operationId: sign_in
      tags:
      - devices
      summary: Trade a sign-in code or a recovery code for a token
      description: If the reply is lost, the same code and `Idempotency-Key` give the same token for ten minutes.
        When you have 20 devices, a sign-in code is refused, and a recovery code signs out the oldest that did not
        make it.
      security: []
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
              $ref: '#/components/schemas/NewToken'
            example:
              code: 7KQ2-M9XD-40TB
              device: Phone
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
                kind: person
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
  /v1/players/me/tokens:
    get:
      operationId: list_devices
      tags:
      - devices
      summary: The devices that are signed in as you, oldest first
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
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
  /v1/players/me/tokens/{id}:
    delete:
      operationId: sign_out
      tags:
      - devices
      summary: Sign a device out
      description: Your unused sign-in codes end too. So does your recovery code, if that device made it and another
        one asks. Once your only device is signed out, only a recovery code leads back to this player.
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
                $ref: '#/components/schemas/Device'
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
  /v1/rulesets:
    get:
      operationId: list_rulesets
      tags:
      - catalogue
      summary: The games, with their options, defaults and styles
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
  /v1/games:
    post:
      operationId: create_game
      tags:
      - games
      summary: Create a game
      description: You are its host and need not sit. The cards are dealt as soon as no seat is open. `style` and
        `rules` take what `/v1/rulesets` lists; `deal` fixes the first round's cards.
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
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
      - in: query
        name: joinable
        description: Only games with a seat to take or reserve. With `status`, a page can be short.
        schema:
          type: boolean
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
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
  /v1/games/{id}/seats:
    post:
      operationId: take_seat
      tags:
      - seats
      summary: Take an open seat, come back to your own, or as host give one to a bot
      description: A game that is not public needs its `invite`, unless you have played in it or are in its `club`.
        A `salt` goes into the next shuffle. During a round, `next_round` reserves a seat that will open.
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
      - seats
      summary: Leave or give up a reservation, or as host remove someone
      description: During a round a bot plays on, and the seat opens when the round ends. A removal replaces the
        invite.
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
      - in: query
        name: player
        description: Refuse unless this player has the seat, or has reserved it.
        schema:
          type: string
          maxLength: 64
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
          description: '`stale_version`, `game_not_playing`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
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
  /v1/games/{id}/start:
    post:
      operationId: start_game
      tags:
      - seats
      summary: As host, deal now, with normal bots in the open seats or without those seats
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
              $ref: '#/components/schemas/NewStart'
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
  /v1/games/{id}/hurry:
    post:
      operationId: hurry
      tags:
      - seats
      summary: Give a deadline to those whom a table without a clock waits for
      description: It is 60 seconds from now, and at least two minutes from when the wait began. Whoever misses
        it is absent.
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
  /v1/games/{id}/rematch:
    post:
      operationId: ask_rematch
      tags:
      - seats
      summary: Take your old seat in the one game that follows this one
      description: For those seated at the end, or absent then. The first to ask creates it and is its host. It
        deals when all are back. It stays in the game's `club` if its host is a member.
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
        '201':
          description: Created
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
        description: Hold the reply up to this many seconds, until you are in turn or the game is over. It comes
          after 55 at the latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
        description: Hold the reply up to this many seconds, until you are in turn or the game is over. It comes
          after 55 at the latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
        required: false
      - name: Prefer
        in: header
        description: With `return=minimal` and no `wait`, the reply has no view. Take that from the game's stream.
        schema:
          type: string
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
        '204':
          description: 'Only with `Prefer: return=minimal`.'
          headers:
            X-Game-Version:
              description: The version after the move.
              schema:
                type: integer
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
      - in: query
        name: chat
        description: 'Also send each chat message that you may read, as `event: chat`, the kept ones first.'
        schema:
          type: boolean
        required: false
      - in: query
        name: lean
        description: After a plain move that does not await you, send `brief` in the place of `view`.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '204':
          description: No Content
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
  /v1/games/{id}/chat:
    post:
      operationId: send_chat
      tags:
      - chat
      summary: Say something at a table where you sit
      description: Send a `text` or a `phrase`. Public tables and matches take only phrases.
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
              $ref: '#/components/schemas/NewChatMessage'
            example:
              phrase: well_played
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessage'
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
      operationId: list_chat
      tags:
      - chat
      summary: A table's latest 200 messages, oldest first
      description: For those who sit at it, and its host.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: cursor
        description: A page's `next`, or a message's `id`.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 200
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatMessagePage'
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
  /v1/matches:
    post:
      operationId: find_match
      tags:
      - ladder
      summary: Find a game
      description: You sit down at a waiting table that fits (200) or at a new one (201), and leave any other that
        you waited at. It is one round with a 30 s clock, shuffled seats, and no host or hints. While you wait,
        keep a stream or a `wait` open or make some request every few seconds, since your seat lapses 15 s after
        you were last heard from.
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
              $ref: '#/components/schemas/NewMatch'
            example:
              game: tienlen
              seats: 4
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
        '201':
          description: Created
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
  /v1/players/{id}:
    get:
      operationId: get_player
      tags:
      - ladder
      summary: Anyone's statistics and ratings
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
                $ref: '#/components/schemas/Profile'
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
  /v1/players/me/results:
    get:
      operationId: list_my_results
      tags:
      - ladder
      summary: Your finished games, newest first
      description: A result stays when its game is deleted.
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
                $ref: '#/components/schemas/ResultPage'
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
  /v1/players/me/results/{game_id}:
    get:
      operationId: get_my_result
      tags:
      - ladder
      summary: Your result in one game
      description: It is written a moment after the game's end, so `wait` for it.
      security:
      - token: []
      parameters:
      - name: game_id
        in: path
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until the result is there. It comes after 55 at the
          latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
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
  /v1/leaderboards/{game}:
    get:
      operationId: get_leaderboard
      tags:
      - ladder
      summary: The players with a settled rating or twenty matches, best first
      description: The bot levels stand among them, unless `kind` is `person`.
      security:
      - token: []
      - {}
      parameters:
      - name: game
        in: path
        schema:
          type: string
        required: true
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
        name: kind
        schema:
          type: string
          enum:
          - person
          - bot
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderPage'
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
  /v1/feed:
    get:
      operationId: get_feed
      tags:
      - ladder
      summary: What has happened in your games or in a club's, oldest first
      description: Without a `cursor` it starts at the oldest item that is kept.
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: A `next` of the last 7 days.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: wait
        description: Hold the reply up to this many seconds, until there is an item. It comes after 55 at the latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
        required: false
      - in: query
        name: club
        description: The feed of this club of yours, in place of your own. It has cursors of its own.
        schema:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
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
        '410':
          description: '`cursor_expired`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cursor_expired:
                  $ref: '#/components/examples/cursor_expired'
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
  /v1/games/{id}/replay.html:
    get:
      operationId: get_replay_page
      tags:
      - replays
      summary: One page that holds the replay and its viewer, and needs no server
      description: '`cardshed replay FILE --html OUT` makes the same page of the replay file.'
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
        name: at
        description: The version at which the page opens.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483648
        required: false
      - in: query
        name: seat
        description: The seat at the near edge.
        schema:
          type: integer
          minimum: 0
          maximum: 7
        required: false
      - in: query
        name: cards
        description: Show only that seat's cards at first.
        schema:
          type: string
          const: own
        required: false
      responses:
        '200':
          description: OK
          content:
            text/html:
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
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              example:
                id: 7c0e5a9b31d84f26e0b1a4c3
                game: tienlen
                status: playing
                finish_reason: null
                version: 9
                updated_at: '2027-01-01T12:00:00.000Z'
                turn:
                - 0
                deadline: null
                hurried: []
                may_hurry: false
                created_at: '2027-01-01T12:00:00.000Z'
                expires_at: null
                round: 1
                rounds: 1
                rounds_finished: 0
                last_round: true
                rules:
                  pass_locks_out: false
                  hand_size: null
                  scoring: places
                  instant_wins: false
                  penalties: false
                  four_pairs_after_pass: false
                  more_instant_wins: false
                style: null
                turn_seconds: null
                bot_seconds: 0.0
                shuffle_seats: false
                match: false
                rated: false
                quitting_forfeits: false
                tournament: null
                stage: null
                club: null
                public: false
                hints: false
                preset: true
                imported: false
                host: 5d1c0b7e9a34f862
                invite: 9f2c41d07a6be385
                metadata: null
                joinable: false
                removed: []
                ends_without: 5d1c0b7e9a34f862
                seats_droppable: false
                rematch: null
                rematch_by: null
                may_rematch: false
                phrases_only: false
                you: 0
                bots_at: null
                commitment: null
                seats:
                - name: North
                  player: 5d1c0b7e9a34f862
                  bot: null
                  stand_in: false
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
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
                  stand_in_for: null
                  stand_in_for_bot: null
                  held_for: null
                  counts_for_bot: null
                  reserved_for: null
                  score: 0
                  cards: 3
                  hand: null
                  place: null
                standings:
                - player: 5d1c0b7e9a34f862
                  bot: null
                  name: North
                  seat: 0
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                - player: null
                  bot: normal
                  name: Normal bot
                  seat: 1
                  score: 0
                  wins: 0
                  rank: 1
                  left: false
                round_results: []
                forfeited: []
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
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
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
        description: Hold the reply up to this many seconds, until the result is ready. It comes after 55 at the
          latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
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
  /v1/games/{id}/reviews:
    post:
      operationId: ask_review
      tags:
      - analyses
      summary: Ask for a review of a finished round
      description: It is computed once, and will be at `Location` for a week. Each move is judged only on what its
        seat knew then.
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
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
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
        description: Hold the reply up to this many seconds, until the result is ready. It comes after 55 at the
          latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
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
  /v1/clubs:
    post:
      operationId: create_club
      tags:
      - clubs
      summary: Create a club
      description: You are its first member and its organiser. Others join with its `invite`.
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
              $ref: '#/components/schemas/ClubName'
            example:
              name: Thursday cards
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
  /v1/players/me/clubs:
    get:
      operationId: list_my_clubs
      tags:
      - clubs
      summary: Your clubs, in the order in which you joined them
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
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
  /v1/clubs/{id}:
    get:
      operationId: get_club
      tags:
      - clubs
      summary: One of your clubs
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
                $ref: '#/components/schemas/Club'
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
    patch:
      operationId: rename_club
      tags:
      - clubs
      summary: As organiser, rename the club
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubName'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
  /v1/clubs/{id}/invite:
    post:
      operationId: replace_club_invite
      tags:
      - clubs
      summary: As organiser, replace an invite that has spread too far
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
                $ref: '#/components/schemas/Club'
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
  /v1/clubs/{id}/members:
    post:
      operationId: join_club
      tags:
      - clubs
      summary: Join a club
      description: A wrong invite gets a 404. For a member, nothing changes.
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
              $ref: '#/components/schemas/NewClubMember'
            example:
              invite: 9f2c41d07a6be385
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
    get:
      operationId: list_club_members
      tags:
      - clubs
      summary: The members, in the order in which they joined
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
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
          default: 100
          minimum: 1
          maximum: 2000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberPage'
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
  /v1/clubs/{id}/members/{player}:
    patch:
      operationId: set_club_role
      tags:
      - clubs
      summary: As organiser, make a member an organiser, or an ordinary member again
      description: '`player` is an id, or `me`. The only organiser cannot step down.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: player
        in: path
        schema:
          type: string
        required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRole'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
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
    delete:
      operationId: remove_club_member
      tags:
      - clubs
      summary: Leave, or as organiser remove someone
      description: '`player` is an id, or `me`. A removal replaces the invite. When the last organiser leaves, the
        person who has been a member longest takes over. A club ends when its last member leaves.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: player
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
                $ref: '#/components/schemas/Club'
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
  /v1/clubs/{id}/games:
    get:
      operationId: list_club_games
      tags:
      - clubs
      summary: The games that were created with this `club`, newest first
      description: Members sit down at them without an invite.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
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
          const: unfinished
        required: false
      - in: query
        name: joinable
        description: Only games with a seat to take or reserve. A page can then be short.
        schema:
          type: boolean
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
  /v1/clubs/{id}/standings:
    get:
      operationId: get_club_standings
      tags:
      - clubs
      summary: The standings of those who have played, best first
      description: 'Only today''s members are compared, so a table needs two of them. A chosen deal and a fork do
        not count. With `Accept: text/csv` the reply holds all of them, for a spreadsheet.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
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
          default: 100
          minimum: 1
          maximum: 2000
        required: false
      - in: query
        name: game
        schema:
          type: string
          enum:
          - tienlen
          - vandtia
        required: false
      - in: query
        name: from
        description: 'Only games that ended then or later: `2027`, `2027-03` or `2027-03-31` in UTC, or `2027-03-31T18:00+02:00`.'
        schema:
          type: string
        required: false
      - in: query
        name: to
        description: Only games that ended then or earlier.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubStandingPage'
            text/csv:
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
  /v1/tournaments:
    post:
      operationId: create_tournament
      tags:
      - tournaments
      summary: Create a tournament
      description: You are its organiser, and need not play. In each stage, every entrant sits at one table.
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
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Friday night
              game: tienlen
              stages: 3
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
    get:
      operationId: list_tournaments
      tags:
      - tournaments
      summary: Public tournaments, newest first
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
          - finished
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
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
  /v1/tournaments/{id}/start:
    post:
      operationId: start_stage
      tags:
      - tournaments
      summary: As organiser, begin the next stage now
      description: While tables are playing, this needs `cut_short`. A worker seats the stage, and the reply waits
        for that.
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
        description: How long the reply may wait for the tables. The default is 5.
        schema:
          type: number
          minimum: 0
          maximum: 60
        required: false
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
              $ref: '#/components/schemas/NewStage'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/close:
    post:
      operationId: close_tournament
      tags:
      - tournaments
      summary: As organiser, end the tournament with the stages played so far
      description: A stage that has not ended counts for nobody, and its tables are closed.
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
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/announcements:
    post:
      operationId: announce
      tags:
      - tournaments
      summary: As organiser, say something to all entrants
      description: It reaches them in the tournament's view and on its stream.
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
              $ref: '#/components/schemas/NewAnnouncement'
            example:
              text: We break for ten minutes after this stage.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/entrants:
    post:
      operationId: enter_tournament
      tags:
      - tournaments
      summary: Enter, come back after a pause, or as organiser enter a bot
      description: One that is not public needs its `invite`, unless you are in its club. A latecomer is seated
        in the next stage. If you have lost your seat at a table that is still playing, you get it back.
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
              $ref: '#/components/schemas/NewEntrant'
            example:
              invite: 9f2c41d07a6be385
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/admission:
    post:
      operationId: check_admission
      tags:
      - tournaments
      summary: Ask whether you could enter, or come back
      description: It is refused as entering would be, and changes nothing. Without a token, it asks for a newcomer.
      security:
      - token: []
      - {}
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
              $ref: '#/components/schemas/Admission'
            example:
              invite: 9f2c41d07a6be385
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/entrants/{entrant}:
    delete:
      operationId: withdraw_entrant
      tags:
      - tournaments
      summary: Pause yourself, or as organiser remove someone
      description: '`entrant` is an `id` from the standings, or `me`. Their results stay. A pause begins with the
        next stage. Someone who is removed also loses their seat, and the invite is replaced.'
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
      - name: entrant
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
                $ref: '#/components/schemas/Tournament'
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
  /v1/players/me/tournaments:
    get:
      operationId: list_my_tournaments
      tags:
      - tournaments
      summary: The tournaments that you organise or have entered, newest first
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
          const: unfinished
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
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
  /v1/clubs/{id}/tournaments:
    get:
      operationId: list_club_tournaments
      tags:
      - tournaments
      summary: A club's tournaments, newest first
      security:
      - token: []
      parameters:
      - name: id
        in: path
        schema:
          type: string
        required: true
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
                $ref: '#/components/schemas/TournamentPage'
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
  /v1/tournaments/{id}:
    get:
      operationId: get_tournament
      tags:
      - tournaments
      summary: Your view of a tournament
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
        description: Hold the reply up to this many seconds, until you have a table to play at or the tournament
          is over. It comes after 55 at the latest.
        schema:
          type: number
          minimum: 0
          maximum: 60
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
  /v1/tournaments/{id}/standings:
    get:
      operationId: list_tournament_standings
      tags:
      - tournaments
      summary: A tournament's standings, best first
      description: 'With `Accept: text/csv`, all of them for a spreadsheet.'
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
                $ref: '#/components/schemas/EntrantPage'
            text/csv:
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
  /v1/tournaments/{id}/seating:
    get:
      operationId: list_tournament_seating
      tags:
      - tournaments
      summary: Who sits where in a tournament's latest stage
      description: The tables come by their numbers. Those that have ended give each entrant's rank.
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
                $ref: '#/components/schemas/StageTablePage'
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
  /v1/tournaments/{id}/games:
    get:
      operationId: list_tournament_games
      tags:
      - tournaments
      summary: A tournament's tables, newest first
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
        name: stage
        description: Only the tables of this stage.
        schema:
          type: integer
          minimum: 1
          maximum: 50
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
  /v1/tournaments/{id}/stream:
    get:
      operationId: stream_tournament
      tags:
      - tournaments
      summary: Follow a tournament
      description: 'Server-sent events: `id: VERSION`, and as `data` your view, at once and then whenever it changes.
        In a large tournament several changes come as one. `event: end` closes one that is over, and a client that
        reconnects with its last id gets 204.'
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
            text/event-stream:
              schema:
                type: string
        '204':
          description: No Content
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
components:
  schemas:
    AbandonedEvent:
      type: object
      properties:
        type:
          type: string
          const: abandoned
        version:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      - version
    Admission:
      type: object
      properties:
        invite:
          type:
          - string
          - 'null'
          maxLength: 64
      additionalProperties: false
    Announcement:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        text:
          type: string
          description: Plain text, never markup.
      required:
      - at
      - id
      - text
    Bot:
      type: object
      properties:
        name:
          type: string
          enum:
          - random
          - greedy
          - normal
          - hard
          - expert
        title:
          type: string
        summary:
          type: string
      required:
      - name
      - summary
      - title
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
          description: The next page's `cursor`.
      required:
      - items
      - next
    Brief:
      type: object
      properties:
        version:
          type: integer
        updated_at:
          type: string
          format: date-time
        turn:
          type: array
          items:
            type: integer
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        hurried:
          type: array
          items:
            type: string
        may_hurry:
          type: boolean
      required:
      - deadline
      - hurried
      - may_hurry
      - turn
      - updated_at
      - version
    BriefUpdate:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        brief:
          $ref: '#/components/schemas/Brief'
      required:
      - brief
      - events
    ChatMessage:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        player:
          type: string
        name:
          type: string
        seat:
          type: integer
          description: Where they sat when they said it.
        phrase:
          type:
          - string
          - 'null'
          enum:
          - hello
          - good_luck
          - well_played
          - thanks
          - oops
          - wow
          - one_moment
          - good_game
          - one_more
          - bye
          - null
          description: Each client words it in its reader's language.
        text:
          type:
          - string
          - 'null'
          description: Plain text, never markup. Null for a phrase.
      required:
      - at
      - id
      - name
      - phrase
      - player
      - seat
      - text
    ChatMessagePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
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
    ClockRestartedEvent:
      type: object
      properties:
        type:
          type: string
          const: clock_restarted
        version:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      - version
    Club:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        invite:
          type:
          - string
          - 'null'
          description: Null in the reply to someone who leaves.
        organisers:
          type: array
          description: Their ids.
          items:
            type: string
        member_count:
          type: integer
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - invite
      - member_count
      - name
      - organisers
    ClubMember:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
          description: With a number, if an earlier member has the same.
        kind:
          type: string
          enum:
          - person
          - bot
        organiser:
          type: boolean
        joined_at:
          type: string
          format: date-time
      required:
      - joined_at
      - kind
      - name
      - organiser
      - player
    ClubMemberPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    ClubName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 640
          description: At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
      required:
      - name
      additionalProperties: false
    ClubPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    ClubRole:
      type: object
      properties:
        organiser:
          type: boolean
      required:
      - organiser
      additionalProperties: false
    ClubStanding:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
        rank:
          type: integer
          description: Equals share the better one.
        score:
          type: number
          description: For each table, the share of the other members there whom they finished ahead of.
        played:
          type: integer
          description: Tables.
        wins:
          type: integer
          description: Tables at which no member was ahead of them, and one was behind.
        points:
          type: integer
          description: The cards' points.
      required:
      - name
      - played
      - player
      - points
      - rank
      - score
      - wins
    ClubStandingPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubStanding'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    CreatedEvent:
      oneOf:
      - $ref: '#/components/schemas/TienlenCreatedEvent'
      - $ref: '#/components/schemas/VandtiaCreatedEvent'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenCreatedEvent'
          vandtia: '#/components/schemas/VandtiaCreatedEvent'
    Deal:
      anyOf:
      - $ref: '#/components/schemas/TienlenDeal'
      - $ref: '#/components/schemas/VandtiaDeal'
    DealtIn:
      type: object
      properties:
        name:
          type: string
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
      required:
      - bot
      - name
      - player
    Decision:
      type: object
      properties:
        version:
          type: integer
          description: The position before the move.
        seat:
          type: integer
        player:
          type:
          - string
          - 'null'
          description: Whose move it was.
        bot:
          type:
          - string
          - 'null'
        name:
          type: string
        stand_in:
          type: boolean
          description: A bot made this move for them.
        played:
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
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
      - bot
      - loss
      - mistake
      - name
      - played
      - played_points
      - player
      - seat
      - stand_in
      - version
    Device:
      type: object
      properties:
        id:
          type: string
        device:
          type:
          - string
          - 'null'
          description: What it was called when it signed in.
        created_at:
          type:
          - string
          - 'null'
          format: date-time
        current:
          type: boolean
          description: It is the one that asks.
      required:
      - created_at
      - current
      - device
      - id
    DevicePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Device'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    Entrant:
      type: object
      properties:
        id:
          type: string
          description: A person's is their player's id.
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
          description: The level.
        name:
          type: string
          description: Today's, with a number if it repeats another.
        rank:
          type: integer
          description: Equals share the better rank.
        score:
          type: number
          description: For each table, the share of the others whom they finished ahead of. A bye gives a half.
        points:
          type: integer
          description: The cards' points, which part equal scores.
        opponents_score:
          type: number
          description: The mean score of their opponents, which parts equal points.
        played:
          type: integer
          description: Tables, without play-offs.
        wins:
          type: integer
          description: Tables that they won, alone or jointly.
        byes:
          type: integer
        paused:
          type: boolean
          description: They are not seated until they come back. Also true for someone who was removed.
        removed:
          type: boolean
        out:
          type: boolean
          description: Of a knockout.
        game_id:
          type:
          - string
          - 'null'
          description: The table at which they play now.
        table:
          type:
          - integer
          - 'null'
          description: Its number in the stage, from 1.
        has_bye:
          type: boolean
          description: In the stage that is being played.
        was_seated:
          type: boolean
          description: They were given a table in the latest stage, which may have ended.
        in_play_off:
          type: boolean
          description: The table at which they play now is a play-off.
      required:
      - bot
      - byes
      - game_id
      - has_bye
      - id
      - in_play_off
      - name
      - opponents_score
      - out
      - paused
      - played
      - player
      - points
      - rank
      - removed
      - score
      - table
      - was_seated
      - wins
    EntrantPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    ErrorCode:
      type: string
      enum:
      - malformed_request
      - unauthorized
      - forbidden
      - not_seated
      - not_found
      - method_not_allowed
      - not_your_turn
      - stale_version
      - game_not_playing
      - game_full
      - cursor_expired
      - too_large
      - invalid_request
      - illegal_move
      - invalid_replay
      - idempotency_key_reused
      - rate_limited
      - internal_error
      - unavailable
    Event:
      anyOf:
      - $ref: '#/components/schemas/TienlenCreatedEvent'
      - $ref: '#/components/schemas/VandtiaCreatedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/SeatedEvent'
      - $ref: '#/components/schemas/VandtiaDealtEvent'
      - $ref: '#/components/schemas/VandtiaFlippedEvent'
      - $ref: '#/components/schemas/SeatOpenedEvent'
      - $ref: '#/components/schemas/ReturnedEvent'
      - $ref: '#/components/schemas/ReservationEndedEvent'
      - $ref: '#/components/schemas/RematchOfferedEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/TienlenPlayedEvent'
      - $ref: '#/components/schemas/TienlenPaidEvent'
      - $ref: '#/components/schemas/VandtiaSwappedEvent'
      - $ref: '#/components/schemas/VandtiaStackedEvent'
      - $ref: '#/components/schemas/VandtiaPlayedEvent'
      - $ref: '#/components/schemas/VandtiaChancedEvent'
      - $ref: '#/components/schemas/ReservedEvent'
      - $ref: '#/components/schemas/RoundBeganEvent'
      - $ref: '#/components/schemas/HurriedEvent'
      - $ref: '#/components/schemas/TienlenChoppedEvent'
      - $ref: '#/components/schemas/TienlenWonAtOnceEvent'
      - $ref: '#/components/schemas/VandtiaDrewEvent'
      - $ref: '#/components/schemas/SaltedEvent'
      - $ref: '#/components/schemas/SeatsRearrangedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/TienlenDealtEvent'
      - $ref: '#/components/schemas/WentOutEvent'
      - $ref: '#/components/schemas/TienlenFrozenEvent'
      - $ref: '#/components/schemas/VandtiaPickedUpEvent'
      - $ref: '#/components/schemas/VandtiaBurnedEvent'
      - $ref: '#/components/schemas/SeedCommittedEvent'
      - $ref: '#/components/schemas/SeedRevealedEvent'
      - $ref: '#/components/schemas/TimedOutEvent'
      - $ref: '#/components/schemas/FinishedEvent'
      - $ref: '#/components/schemas/OpeningSetEvent'
      - $ref: '#/components/schemas/PhaseBeganEvent'
      - $ref: '#/components/schemas/TurnBeganEvent'
      - $ref: '#/components/schemas/ReadiedEvent'
      - $ref: '#/components/schemas/TienlenPassedEvent'
      - $ref: '#/components/schemas/TienlenTrickWonEvent'
      - $ref: '#/components/schemas/VandtiaPhaseBeganEvent'
      - $ref: '#/components/schemas/VandtiaSkippedEvent'
      - $ref: '#/components/schemas/VandtiaKeptTurnEvent'
      - $ref: '#/components/schemas/InviteReplacedEvent'
      - $ref: '#/components/schemas/StartedEvent'
      - $ref: '#/components/schemas/ClockRestartedEvent'
      - $ref: '#/components/schemas/AbandonedEvent'
      - $ref: '#/components/schemas/VandtiaPositionRepeatedEvent'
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
          description: The next page's `cursor`.
      required:
      - items
      - next
    FeedItem:
      type: object
      properties:
        game_id:
          type:
          - string
          - 'null'
          description: Null if it tells of a tournament.
        game:
          type: string
          enum:
          - tienlen
          - vandtia
        rated:
          type: boolean
        standings:
          type: array
          description: Best first, under today's names. Of a tournament, the first ten.
          items:
            $ref: '#/components/schemas/FeedStanding'
        id:
          type: string
          description: The same in every feed and webhook that tells of this.
        type:
          type: string
          enum:
          - game_started
          - round_ended
          - game_ended
          - stage_began
          - tournament_ended
          - turn_began
        at:
          type: string
          format: date-time
        path:
          type: string
          description: The address of its page on this server.
        tournament:
          type:
          - string
          - 'null'
          description: The id of the tournament that it tells of, or whose table the game is.
        club:
          type:
          - string
          - 'null'
        version:
          type: integer
          description: The game's or the tournament's version then.
        round:
          type:
          - integer
          - 'null'
        places:
          type: array
          description: 'With `round_ended`: by seat.'
          items:
            type: integer
        points:
          type: array
          description: 'With `round_ended`: by seat.'
          items:
            type: integer
        players:
          type: array
          description: 'With `turn_began`: the ids of the people who are awaited.'
          items:
            type: string
        names:
          type: array
          description: 'With `turn_began`: their names today, in the same order.'
          items:
            type: string
        deadline:
          type: string
          format: date-time
          description: 'With `turn_began`: as in the view then.'
        name:
          type: string
          description: 'With `stage_began` and `tournament_ended`: the tournament''s.'
        stage:
          type: integer
          description: 'With those two: the latest.'
        finish_reason:
          type: string
          enum:
          - played_out
          - closed
          - deserted
          - too_long
          - imported
          - idle
          description: With `game_ended` and `tournament_ended`.
      required:
      - at
      - club
      - game
      - game_id
      - id
      - path
      - rated
      - round
      - standings
      - tournament
      - type
      - version
    FeedPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        next:
          type: string
          description: The `cursor` to go on from, also when there is nothing new.
      required:
      - items
      - next
    FeedStanding:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
        name:
          type: string
        seat:
          type:
          - integer
          - 'null'
          description: Null once the seat has been dropped.
        score:
          type: number
          description: In a game, the points. In a tournament, the sum of the tables' shares.
        wins:
          type: integer
        rank:
          type:
          - integer
          - 'null'
          description: Equals share the better rank. Null if the game is over and they finished no round.
        left:
          type: boolean
        points:
          type: integer
          description: 'In a tournament: the cards'' points.'
      required:
      - bot
      - left
      - name
      - player
      - rank
      - score
      - seat
      - wins
    FinishedEvent:
      type: object
      properties:
        type:
          type: string
          const: finished
        version:
          type: integer
        at:
          type: string
          format: date-time
        reason:
          type: string
      required:
      - at
      - reason
      - type
      - version
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
      - status
    Hint:
      type: object
      properties:
        status:
          type: string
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
    HostChangedEvent:
      type: object
      properties:
        type:
          type: string
          const: host_changed
        version:
          type: integer
        at:
          type: string
          format: date-time
        host:
          type: string
        name:
          type:
          - string
          - 'null'
      required:
      - at
      - host
      - name
      - type
      - version
    HurriedEvent:
      type: object
      properties:
        type:
          type: string
          const: hurried
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
          description: Who asked.
        seats:
          type: array
          items:
            type: integer
        deadline:
          type: string
          format: date-time
      required:
      - at
      - deadline
      - seat
      - seats
      - type
      - version
    InviteReplacedEvent:
      type: object
      properties:
        type:
          type: string
          const: invite_replaced
        version:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      - version
    Leader:
      type: object
      properties:
        rating:
          type: integer
          description: The `normal` bot has 1500, and 400 more are odds of ten to one.
        deviation:
          type: integer
          description: 'How unsure the rating is: one standard deviation.'
        games:
          type: integer
          description: Rated games.
        player:
          type:
          - string
          - 'null'
          description: Null for a bot level, whose rating is fixed.
        bot:
          type:
          - string
          - 'null'
          description: The level.
        provisional:
          type: boolean
          description: Listed for having played 20 matches, though the rating is not settled.
        name:
          type: string
        kind:
          type: string
          enum:
          - person
          - bot
      required:
      - bot
      - deviation
      - games
      - kind
      - name
      - player
      - provisional
      - rating
    LeaderPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
        listed_after:
          type: integer
          description: So many matches put a player on it, even if their rating has not settled.
      required:
      - items
      - listed_after
      - next
    LeftEvent:
      type: object
      properties:
        type:
          type: string
          const: left
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
          description: The stand-in's.
        bot:
          type: string
          description: The stand-in's level.
        reason:
          type:
          - string
          - 'null'
          enum:
          - left
          - removed
          - absent
          - null
        player:
          type:
          - string
          - 'null'
          description: The leaver's id.
        who:
          type:
          - string
          - 'null'
          description: The leaver's name.
      required:
      - at
      - bot
      - name
      - player
      - reason
      - seat
      - type
      - version
      - who
    Message:
      type: object
      properties:
        id:
          type: string
          description: The name of a sentence in the catalogue.
        params:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - $ref: '#/components/schemas/Message'
      required:
      - id
      - params
    Move:
      anyOf:
      - $ref: '#/components/schemas/TienlenMove'
      - $ref: '#/components/schemas/VandtiaMove'
    NewAnnouncement:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4480
          description: At most 280 characters as a reader counts them, and 4480 bytes of UTF-8.
      required:
      - text
      additionalProperties: false
    NewChatMessage:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4480
          description: At most 280 characters as a reader counts them, and 4480 bytes of UTF-8.
        phrase:
          type:
          - string
          - 'null'
          enum:
          - hello
          - good_luck
          - well_played
          - thanks
          - oops
          - wow
          - one_moment
          - good_game
          - one_more
          - bye
          - null
      additionalProperties: false
    NewClubMember:
      type: object
      properties:
        invite:
          type:
          - string
          - 'null'
          maxLength: 64
      additionalProperties: false
    NewCode:
      type: object
      properties:
        lasting:
          type: boolean
          description: Make a recovery code, in place of any that you have.
      additionalProperties: false
    NewEntrant:
      type: object
      properties:
        invite:
          type:
          - string
          - 'null'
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
          description: As organiser, enter a bot of this level.
      additionalProperties: false
    NewFork:
      type: object
      properties:
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Null plays on until the game is closed. The default is 1.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1209600
          description: Null is no clock.
        public:
          type: boolean
          description: The default is false.
        hints:
          type: boolean
          description: The default is false.
        shuffle_seats:
          type: boolean
          description: Draw the seats at the first deal.
        bot_seconds:
          type: number
          minimum: 0
          maximum: 10
          description: The least time that a bot takes over a move. The default is 0.
        metadata:
          type:
          - object
          - 'null'
          description: Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
          additionalProperties: true
        club:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
          description: One of your clubs. Its members find this in its lists, and need no invite.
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
          description: The version to play on from.
      required:
      - at
      - seats
      additionalProperties: false
    NewGame:
      oneOf:
      - $ref: '#/components/schemas/TienlenNewGame'
      - $ref: '#/components/schemas/VandtiaNewGame'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenNewGame'
          vandtia: '#/components/schemas/VandtiaNewGame'
    NewMatch:
      oneOf:
      - $ref: '#/components/schemas/TienlenNewMatch'
      - $ref: '#/components/schemas/VandtiaNewMatch'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenNewMatch'
          vandtia: '#/components/schemas/VandtiaNewMatch'
    NewName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 640
          description: At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
      required:
      - name
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 640
          description: At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
        kind:
          type: string
          enum:
          - person
          - bot
          description: A program says `bot`. The default is `person`.
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 640
          description: What to call this device in your list.
      required:
      - name
      additionalProperties: false
    NewReview:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000
          description: By default the latest finished round.
      additionalProperties: false
    NewRules:
      anyOf:
      - $ref: '#/components/schemas/TienlenNewRules'
      - $ref: '#/components/schemas/VandtiaNewRules'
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
        next_round:
          type: boolean
          description: During a round, reserve a seat that will open.
      additionalProperties: false
    NewStage:
      type: object
      properties:
        cut_short:
          type: boolean
          description: Close the tables that are still playing. They count as they stand. The default is false.
        stage:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 50
          description: The view's `stage`. If another has begun since, nothing is done.
      additionalProperties: false
    NewStart:
      type: object
      properties:
        bots:
          type: boolean
          description: False drops the open seats instead. The default is true.
      additionalProperties: false
    NewToken:
      type: object
      properties:
        code:
          type: string
          maxLength: 64
        device:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 640
          description: What to call this device in your list.
      required:
      - code
      additionalProperties: false
    NewTournament:
      oneOf:
      - $ref: '#/components/schemas/TienlenNewTournament'
      - $ref: '#/components/schemas/VandtiaNewTournament'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenNewTournament'
          vandtia: '#/components/schemas/VandtiaNewTournament'
    Nothing:
      type: object
      properties: {}
      additionalProperties: false
    OpeningSetEvent:
      type: object
      properties:
        type:
          type: string
          const: opening_set
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    Option:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        summary:
          type: string
        default:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: 'null'
        choices:
          type: array
          items:
            anyOf:
            - type: boolean
            - type: integer
            - type: string
            - type: 'null'
        needs:
          type:
          - string
          - 'null'
          description: The option that must be on for this one to be on.
        void_at:
          type: array
          description: The tables at which this switch could never apply.
          items:
            $ref: '#/components/schemas/TableCase'
      required:
      - choices
      - default
      - name
      - needs
      - summary
      - title
      - void_at
    PartialRules:
      anyOf:
      - $ref: '#/components/schemas/TienlenPartialRules'
      - $ref: '#/components/schemas/VandtiaPartialRules'
    PastMove:
      type: object
      properties:
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
      required:
      - move
      - seat
    Payment:
      type: object
      properties:
        from:
          type: integer
          description: A seat.
        to:
          type: integer
          description: A seat.
        points:
          type: integer
        for:
          type: string
          enum:
          - cards
          - chop
          - leftovers
          - frozen
          - instant_win
      required:
      - for
      - from
      - points
      - to
    PhaseBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: phase_began
        version:
          type: integer
        at:
          type: string
          format: date-time
        phase:
          type: string
      required:
      - at
      - phase
      - type
      - version
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - person
          - bot
      required:
      - id
      - kind
      - name
    PlayerRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - max
      - min
    PlayerWithToken:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - person
          - bot
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
      required:
      - id
      - kind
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
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: A sentence that a player can act on, in the language of `Accept-Language`.
        message:
          $ref: '#/components/schemas/Message'
          description: '`detail` before it is worded.'
        reason:
          $ref: '#/components/schemas/Reason'
          description: 'With `illegal_move`: the rule that the move breaks.'
        version:
          type: integer
          description: 'With `stale_version`: the current one.'
        errors:
          type: object
          description: 'With `invalid_request`: what is wrong, by field.'
          additionalProperties:
            type: array
            items:
              type: string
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
      - message
      - status
      - title
      - type
    Profile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        kind:
          type: string
          enum:
          - person
          - bot
        stats:
          type: object
          description: By game.
          additionalProperties:
            $ref: '#/components/schemas/Stats'
        ratings:
          type: object
          description: By game.
          additionalProperties:
            $ref: '#/components/schemas/Rating'
      required:
      - id
      - kind
      - name
      - ratings
      - stats
    Progress:
      type: object
      properties:
        done:
          type: integer
        total:
          type: integer
      required:
      - done
      - total
    RankedMove:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        expected_points:
          type: number
      required:
      - expected_points
      - move
    Rating:
      type: object
      properties:
        rating:
          type: integer
          description: The `normal` bot has 1500, and 400 more are odds of ten to one.
        deviation:
          type: integer
          description: 'How unsure the rating is: one standard deviation.'
        games:
          type: integer
          description: Rated games.
        settled:
          type: boolean
          description: The deviation is at most 90.
        matches_until_listed:
          type: integer
          description: The most that it can still take to be on the leaderboard. 0 once there.
      required:
      - deviation
      - games
      - matches_until_listed
      - rating
      - settled
    RatingChange:
      type: object
      properties:
        before:
          type: integer
        after:
          type: integer
        deviation:
          type: integer
      required:
      - after
      - before
      - deviation
    ReadiedEvent:
      type: object
      properties:
        type:
          type: string
          const: readied
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    Reason:
      type: string
      enum:
      - bomb_too_weak
      - cannot_flip_yet
      - card_not_held
      - duplicate_card
      - hand_first
      - leader_must_play
      - locked_out
      - mixed_ranks
      - must_flip
      - must_open_with_lowest
      - must_play
      - no_cards
      - no_chance
      - no_such_pile
      - not_a_combination
      - rank_mismatch
      - special_finish
      - stock_empty
      - too_high
      - too_low
      - too_many_swaps
      - wrong_kind
      - wrong_length
      - wrong_phase
    RematchOfferedEvent:
      type: object
      properties:
        type:
          type: string
          const: rematch_offered
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
        player:
          type: string
        game_id:
          type: string
      required:
      - at
      - game_id
      - name
      - player
      - seat
      - type
      - version
    Replay:
      oneOf:
      - $ref: '#/components/schemas/TienlenReplay'
      - $ref: '#/components/schemas/VandtiaReplay'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenReplay'
          vandtia: '#/components/schemas/VandtiaReplay'
    Reservation:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
      required:
      - name
      - player
    ReservationEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: reservation_ended
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
        player:
          type: string
        reason:
          type: string
          enum:
          - left
          - removed
          - returned
      required:
      - at
      - name
      - player
      - reason
      - seat
      - type
      - version
    ReservedEvent:
      type: object
      properties:
        type:
          type: string
          const: reserved
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
        player:
          type: string
      required:
      - at
      - name
      - player
      - seat
      - type
      - version
    Result:
      type: object
      properties:
        game_id:
          type: string
        game:
          type: string
          enum:
          - tienlen
          - vandtia
        rated:
          type: boolean
        standings:
          type: array
          description: Everyone who was dealt in, best first, under today's names.
          items:
            $ref: '#/components/schemas/Standing'
        finished_at:
          type: string
          format: date-time
        finish_reason:
          type: string
          enum:
          - played_out
          - closed
          - deserted
          - too_long
          - imported
          - idle
        rounds_finished:
          type: integer
        rating:
          anyOf:
          - $ref: '#/components/schemas/RatingChange'
          - type: 'null'
          description: What a rated game did to your rating.
      required:
      - finish_reason
      - finished_at
      - game
      - game_id
      - rated
      - rating
      - rounds_finished
      - standings
    ResultPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Result'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    ReturnedEvent:
      type: object
      properties:
        type:
          type: string
          const: returned
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
        player:
          type: string
        takes_over:
          type: boolean
          description: The round was dealt to the stand-in, and is now theirs.
      required:
      - at
      - name
      - player
      - seat
      - takes_over
      - type
      - version
    Review:
      type: object
      properties:
        status:
          type: string
          enum:
          - running
          - done
          - failed
        round:
          type: integer
        progress:
          $ref: '#/components/schemas/Progress'
          description: In moves.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - decisions
      - progress
      - round
      - status
    RoundBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: round_began
        version:
          type: integer
        at:
          type: string
          format: date-time
        round:
          type: integer
        opener:
          type:
          - integer
          - 'null'
        lineup:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/DealtIn'
      required:
      - at
      - lineup
      - opener
      - round
      - type
      - version
    RoundEndedEvent:
      type: object
      properties:
        type:
          type: string
          const: round_ended
        version:
          type: integer
        at:
          type: string
          format: date-time
        places:
          type: array
          description: By seat. Seats that tie share the worst of their places.
          items:
            type: integer
        points:
          type: array
          description: 'By seat: the points for places plus the net payments, unless someone forfeited.'
          items:
            type: integer
        stalemate:
          type: boolean
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
      required:
      - at
      - payments
      - places
      - points
      - stalemate
      - type
      - version
    RoundResult:
      type: object
      properties:
        standing:
          type: integer
          description: Whose it is, as an index into `standings`.
        place:
          type: integer
        points:
          type: integer
      required:
      - place
      - points
      - standing
    Rules:
      anyOf:
      - $ref: '#/components/schemas/TienlenRules'
      - $ref: '#/components/schemas/VandtiaRules'
    Ruleset:
      type: object
      properties:
        name:
          type: string
          enum:
          - tienlen
          - vandtia
        title:
          type: string
        players:
          $ref: '#/components/schemas/PlayerRange'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        defaults:
          $ref: '#/components/schemas/Rules'
          description: Each option's default.
        styles:
          type: array
          items:
            $ref: '#/components/schemas/Style'
      required:
      - defaults
      - name
      - options
      - players
      - styles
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
          description: The next page's `cursor`.
      required:
      - items
      - next
    SaltedEvent:
      type: object
      properties:
        type:
          type: string
          const: salted
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        salt:
          type: string
      required:
      - at
      - salt
      - seat
      - type
      - version
    Seat:
      anyOf:
      - $ref: '#/components/schemas/TienlenSeat'
      - $ref: '#/components/schemas/VandtiaSeat'
    SeatOpenedEvent:
      type: object
      properties:
        type:
          type: string
          const: seat_opened
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        reason:
          type:
          - string
          - 'null'
          enum:
          - left
          - removed
          - absent
          - null
        player:
          type:
          - string
          - 'null'
          description: The leaver's id.
        who:
          type:
          - string
          - 'null'
          description: The leaver's name.
      required:
      - at
      - player
      - reason
      - seat
      - type
      - version
      - who
    SeatedEntrant:
      type: object
      properties:
        id:
          type: string
          description: As in the standings.
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
          description: The level.
        name:
          type: string
        rank:
          type:
          - integer
          - 'null'
          description: At this table, once it has ended.
      required:
      - bot
      - id
      - name
      - player
      - rank
    SeatedEvent:
      type: object
      properties:
        type:
          type: string
          const: seated
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        name:
          type: string
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
        stand_in:
          type:
          - boolean
          - 'null'
          description: A bot fills an open seat for one round.
      required:
      - at
      - bot
      - name
      - player
      - seat
      - stand_in
      - type
      - version
    SeatsRearrangedEvent:
      type: object
      properties:
        type:
          type: string
          const: seats_rearranged
        version:
          type: integer
        at:
          type: string
          format: date-time
        order:
          type: array
          description: Each new seat's old number.
          items:
            type: integer
        reason:
          type: string
          enum:
          - shuffled
          - dropped
      required:
      - at
      - order
      - reason
      - type
      - version
    SeedCommittedEvent:
      type: object
      properties:
        type:
          type: string
          const: seed_committed
        version:
          type: integer
        at:
          type: string
          format: date-time
        commitment:
          type: string
      required:
      - at
      - commitment
      - type
      - version
    SeedRevealedEvent:
      type: object
      properties:
        type:
          type: string
          const: seed_revealed
        version:
          type: integer
        at:
          type: string
          format: date-time
        seed:
          type: string
      required:
      - at
      - seed
      - type
      - version
    SignInCode:
      type: object
      properties:
        code:
          type: string
          description: Send it to `POST /v1/tokens` from the other device.
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null for a recovery code.
      required:
      - code
      - expires_at
    StageTable:
      type: object
      properties:
        table:
          type: integer
          description: Its number in the stage, from 1.
        game_id:
          type: string
        play_off:
          type: boolean
        playing:
          type: boolean
        entrants:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/SeatedEntrant'
      required:
      - entrants
      - game_id
      - play_off
      - playing
      - table
    StageTablePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/StageTable'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    Standing:
      type: object
      properties:
        player:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
        name:
          type: string
        seat:
          type:
          - integer
          - 'null'
          description: Null once the seat has been dropped.
        score:
          type: integer
        wins:
          type: integer
        rank:
          type:
          - integer
          - 'null'
          description: Equals share the better rank. Null if the game is over and they finished no round.
        left:
          type: boolean
      required:
      - bot
      - left
      - name
      - player
      - rank
      - score
      - seat
      - wins
    StartedEvent:
      type: object
      properties:
        type:
          type: string
          const: started
        version:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      - version
    Stats:
      type: object
      properties:
        rounds:
          type: integer
        wins:
          type: integer
        points:
          type: integer
      required:
      - points
      - rounds
      - wins
    Style:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        summary:
          type: string
        rules:
          $ref: '#/components/schemas/PartialRules'
          description: The options that it sets.
      required:
      - name
      - rules
      - summary
      - title
    StyleName:
      anyOf:
      - $ref: '#/components/schemas/TienlenStyleName'
      - $ref: '#/components/schemas/VandtiaStyleName'
    Table:
      anyOf:
      - $ref: '#/components/schemas/TienlenTable'
      - $ref: '#/components/schemas/VandtiaTable'
    TableCase:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/PartialRules'
          description: The table has all of these.
        seats:
          type:
          - array
          - 'null'
          description: It has one of these numbers of seats. Null is any number.
          items:
            type: integer
      required:
      - rules
      - seats
    TienlenChop:
      type: object
      properties:
        from:
          type: integer
          description: A seat.
        to:
          type: integer
          description: A seat.
        points:
          type: integer
      required:
      - from
      - points
      - to
    TienlenChoppedEvent:
      type: object
      properties:
        type:
          type: string
          const: chopped
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        onto:
          type: integer
          description: A seat.
        points:
          type: integer
          description: What it owes if the bomb stands.
      required:
      - at
      - onto
      - points
      - seat
      - type
      - version
    TienlenCreatedEvent:
      type: object
      properties:
        type:
          type: string
          const: created
        version:
          type: integer
        at:
          type: string
          format: date-time
        game:
          type: string
          const: tienlen
        seats:
          type: integer
        host:
          type:
          - string
          - 'null'
        rounds:
          type:
          - integer
          - 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
        public:
          type: boolean
        hints:
          type: boolean
        rules:
          $ref: '#/components/schemas/TienlenPartialRules'
          description: The options that there were when the game was created.
        style:
          type:
          - string
          - 'null'
        shuffle_seats:
          type: boolean
        bot_seconds:
          type: number
        match:
          type: boolean
        rated:
          type: boolean
        bots_after_seconds:
          type:
          - number
          - 'null'
        edition:
          type: integer
          description: Of the rules for seats, clocks and standings. A game keeps the one it began under.
        quitting_forfeits:
          type: boolean
          description: Whoever leaves holding cards, and is not back by the end, is last.
        tournament:
          type:
          - string
          - 'null'
        stage:
          type:
          - integer
          - 'null'
        preset:
          type: boolean
        deal:
          $ref: '#/components/schemas/TienlenDeal'
          description: The chosen cards, when nothing is hidden.
        opener:
          type:
          - integer
          - 'null'
        moves:
          type: array
          description: How a fork's position arose.
          items:
            $ref: '#/components/schemas/PastMove'
      required:
      - at
      - bot_seconds
      - bots_after_seconds
      - edition
      - game
      - hints
      - host
      - match
      - preset
      - public
      - quitting_forfeits
      - rated
      - rounds
      - rules
      - seats
      - shuffle_seats
      - stage
      - style
      - tournament
      - turn_seconds
      - type
      - version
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
    TienlenDealtEvent:
      type: object
      properties:
        type:
          type: string
          const: dealt
        version:
          type: integer
        at:
          type: string
          format: date-time
        counts:
          type: array
          description: How many cards each seat got in hand.
          items:
            type: integer
        hands:
          type: array
          description: By seat. Null unless you may see it.
          items:
            type:
            - array
            - 'null'
            items:
              type: string
      required:
      - at
      - counts
      - hands
      - type
      - version
    TienlenEvent:
      oneOf:
      - $ref: '#/components/schemas/TienlenCreatedEvent'
      - $ref: '#/components/schemas/SeedCommittedEvent'
      - $ref: '#/components/schemas/SeedRevealedEvent'
      - $ref: '#/components/schemas/SeatedEvent'
      - $ref: '#/components/schemas/SaltedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/SeatOpenedEvent'
      - $ref: '#/components/schemas/ReturnedEvent'
      - $ref: '#/components/schemas/ReservedEvent'
      - $ref: '#/components/schemas/ReservationEndedEvent'
      - $ref: '#/components/schemas/InviteReplacedEvent'
      - $ref: '#/components/schemas/SeatsRearrangedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/StartedEvent'
      - $ref: '#/components/schemas/RoundBeganEvent'
      - $ref: '#/components/schemas/TimedOutEvent'
      - $ref: '#/components/schemas/HurriedEvent'
      - $ref: '#/components/schemas/ClockRestartedEvent'
      - $ref: '#/components/schemas/FinishedEvent'
      - $ref: '#/components/schemas/AbandonedEvent'
      - $ref: '#/components/schemas/RematchOfferedEvent'
      - $ref: '#/components/schemas/TienlenDealtEvent'
      - $ref: '#/components/schemas/OpeningSetEvent'
      - $ref: '#/components/schemas/PhaseBeganEvent'
      - $ref: '#/components/schemas/TurnBeganEvent'
      - $ref: '#/components/schemas/ReadiedEvent'
      - $ref: '#/components/schemas/WentOutEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/TienlenPlayedEvent'
      - $ref: '#/components/schemas/TienlenPassedEvent'
      - $ref: '#/components/schemas/TienlenTrickWonEvent'
      - $ref: '#/components/schemas/TienlenChoppedEvent'
      - $ref: '#/components/schemas/TienlenFrozenEvent'
      - $ref: '#/components/schemas/TienlenWonAtOnceEvent'
      - $ref: '#/components/schemas/TienlenPaidEvent'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/TienlenCreatedEvent'
          seed_committed: '#/components/schemas/SeedCommittedEvent'
          seed_revealed: '#/components/schemas/SeedRevealedEvent'
          seated: '#/components/schemas/SeatedEvent'
          salted: '#/components/schemas/SaltedEvent'
          left: '#/components/schemas/LeftEvent'
          seat_opened: '#/components/schemas/SeatOpenedEvent'
          returned: '#/components/schemas/ReturnedEvent'
          reserved: '#/components/schemas/ReservedEvent'
          reservation_ended: '#/components/schemas/ReservationEndedEvent'
          invite_replaced: '#/components/schemas/InviteReplacedEvent'
          seats_rearranged: '#/components/schemas/SeatsRearrangedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          started: '#/components/schemas/StartedEvent'
          round_began: '#/components/schemas/RoundBeganEvent'
          timed_out: '#/components/schemas/TimedOutEvent'
          hurried: '#/components/schemas/HurriedEvent'
          clock_restarted: '#/components/schemas/ClockRestartedEvent'
          finished: '#/components/schemas/FinishedEvent'
          abandoned: '#/components/schemas/AbandonedEvent'
          rematch_offered: '#/components/schemas/RematchOfferedEvent'
          dealt: '#/components/schemas/TienlenDealtEvent'
          opening_set: '#/components/schemas/OpeningSetEvent'
          phase_began: '#/components/schemas/PhaseBeganEvent'
          turn_began: '#/components/schemas/TurnBeganEvent'
          readied: '#/components/schemas/ReadiedEvent'
          went_out: '#/components/schemas/WentOutEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          played: '#/components/schemas/TienlenPlayedEvent'
          passed: '#/components/schemas/TienlenPassedEvent'
          trick_won: '#/components/schemas/TienlenTrickWonEvent'
          chopped: '#/components/schemas/TienlenChoppedEvent'
          frozen: '#/components/schemas/TienlenFrozenEvent'
          won_at_once: '#/components/schemas/TienlenWonAtOnceEvent'
          paid: '#/components/schemas/TienlenPaidEvent'
    TienlenFrozenEvent:
      type: object
      properties:
        type:
          type: string
          const: frozen
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        place:
          type: integer
      required:
      - at
      - place
      - seat
      - type
      - version
    TienlenInstantWin:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          enum:
          - dragon
          - four_twos
          - five_pairs
          - six_pairs
          - one_colour
          - four_threes
        cards:
          type: array
          items:
            type: string
      required:
      - cards
      - kind
      - seat
    TienlenMove:
      oneOf:
      - $ref: '#/components/schemas/TienlenPlayMove'
      - $ref: '#/components/schemas/TienlenPassMove'
      - $ref: '#/components/schemas/TienlenReadyMove'
      discriminator:
        propertyName: type
        mapping:
          play: '#/components/schemas/TienlenPlayMove'
          pass: '#/components/schemas/TienlenPassMove'
          ready: '#/components/schemas/TienlenReadyMove'
    TienlenNewGame:
      type: object
      properties:
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Null plays on until the game is closed. The default is 1.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1209600
          description: Null is no clock.
        public:
          type: boolean
          description: The default is false.
        hints:
          type: boolean
          description: The default is false.
        shuffle_seats:
          type: boolean
          description: Draw the seats at the first deal.
        bot_seconds:
          type: number
          minimum: 0
          maximum: 10
          description: The least time that a bot takes over a move. The default is 0.
        metadata:
          type:
          - object
          - 'null'
          description: Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
          additionalProperties: true
        club:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
          description: One of your clubs. Its members find this in its lists, and need no invite.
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
          const: tienlen
        style:
          anyOf:
          - $ref: '#/components/schemas/TienlenStyleName'
          - type: 'null'
          description: A named set of `rules`.
        rules:
          $ref: '#/components/schemas/TienlenNewRules'
          description: These override the style's.
        deal:
          anyOf:
          - $ref: '#/components/schemas/TienlenDeal'
          - type: 'null'
          description: The first round's cards.
      required:
      - game
      - seats
      additionalProperties: false
    TienlenNewMatch:
      type: object
      properties:
        game:
          type: string
          const: tienlen
        seats:
          type: integer
          minimum: 2
          maximum: 8
          description: How many play.
        style:
          anyOf:
          - $ref: '#/components/schemas/TienlenStyleName'
          - type: 'null'
          description: A named set of `rules`.
        bots_after_seconds:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 3600
          description: Bots fill the table after at most this long. Null never. The default is 20.0.
        rated:
          type: boolean
          description: The default is true.
      required:
      - game
      - seats
      additionalProperties: false
    TienlenNewRules:
      type: object
      properties:
        pass_locks_out:
          type: boolean
          description: Once you pass, you sit out the rest of the trick.
        hand_size:
          type:
          - 'null'
          - integer
          enum:
          - null
          - 13
          description: Deal the whole deck, or 13 cards each however few are playing.
        scoring:
          type: string
          enum:
          - places
          - cards_left
          description: Play on for places, or stop when someone goes out and pay them a point for each card you
            hold (đếm lá).
        instant_wins:
          type: boolean
          description: A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs
            in a row or any six pairs (tới trắng).
        penalties:
          type: boolean
          description: You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes
            out before you have played (chặt, thối, cóng).
        four_pairs_after_pass:
          type: boolean
          description: Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb.
            Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
        more_instant_wins:
          type: boolean
          description: Thirteen cards of one colour also win at once, and so do all four 3s in a round that the
            lowest card would open.
      additionalProperties: false
    TienlenNewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 640
          description: At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
        game:
          type: string
          const: tienlen
        format:
          type: string
          enum:
          - swiss
          - rotation
          - knockout
          description: The default is "swiss".
        seats:
          type: integer
          minimum: 2
          maximum: 8
          description: The most at a table. The default is 4.
        stages:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: Null is enough for the entrants. Not for `knockout`.
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: At each table. The default is 1.
        turn_seconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: Every table has a clock. The default is 30.
        bot_seconds:
          type: number
          minimum: 0
          maximum: 10
          description: The least time that a bot takes over a move. The default is 0.0.
        style:
          anyOf:
          - $ref: '#/components/schemas/TienlenStyleName'
          - type: 'null'
          description: A named set of `rules`.
        rules:
          $ref: '#/components/schemas/TienlenNewRules'
          description: These override the style's.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: At most 366 days ahead. Null waits for the organiser.
        pause_seconds:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 2678400
          description: Between stages. Null waits for the organiser. The default is 15.0.
        public:
          type: boolean
          description: The default is false.
        club:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
          description: A club of yours. Its members need no invite.
      required:
      - game
      - name
      additionalProperties: false
    TienlenPaidEvent:
      type: object
      properties:
        type:
          type: string
          const: paid
        version:
          type: integer
        at:
          type: string
          format: date-time
        from:
          type: integer
          description: A seat.
        to:
          type: integer
          description: A seat.
        points:
          type: integer
        for:
          type: string
          enum:
          - cards
          - chop
          - leftovers
          - frozen
          - instant_win
      required:
      - at
      - for
      - from
      - points
      - to
      - type
      - version
    TienlenPartialRules:
      type: object
      properties:
        pass_locks_out:
          type: boolean
          description: Once you pass, you sit out the rest of the trick.
        hand_size:
          type:
          - 'null'
          - integer
          enum:
          - null
          - 13
          description: Deal the whole deck, or 13 cards each however few are playing.
        scoring:
          type: string
          enum:
          - places
          - cards_left
          description: Play on for places, or stop when someone goes out and pay them a point for each card you
            hold (đếm lá).
        instant_wins:
          type: boolean
          description: A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs
            in a row or any six pairs (tới trắng).
        penalties:
          type: boolean
          description: You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes
            out before you have played (chặt, thối, cóng).
        four_pairs_after_pass:
          type: boolean
          description: Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb.
            Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
        more_instant_wins:
          type: boolean
          description: Thirteen cards of one colour also win at once, and so do all four 3s in a round that the
            lowest card would open.
    TienlenPassMove:
      type: object
      properties:
        type:
          type: string
          const: pass
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - type
      additionalProperties: false
    TienlenPassedEvent:
      type: object
      properties:
        type:
          type: string
          const: passed
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    TienlenPlay:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          enum:
          - single
          - pair
          - triple
          - quad
          - straight
          - pair_run
        cards:
          type: array
          items:
            type: string
      required:
      - cards
      - kind
      - seat
    TienlenPlayMove:
      type: object
      properties:
        type:
          type: string
          const: play
        cards:
          type: array
          maxItems: 104
          items:
            type: string
            example: 10H
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - cards
      - type
      additionalProperties: false
    TienlenPlayedEvent:
      type: object
      properties:
        type:
          type: string
          const: played
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        kind:
          type: string
          enum:
          - single
          - pair
          - triple
          - quad
          - straight
          - pair_run
        cards:
          type: array
          items:
            type: string
        passed:
          type: array
          description: The seats whose pass still holds.
          items:
            type: integer
      required:
      - at
      - cards
      - kind
      - passed
      - seat
      - type
      - version
    TienlenReadyMove:
      type: object
      properties:
        type:
          type: string
          const: ready
        salt:
          type: string
          minLength: 0
          maxLength: 64
          description: 'Between rounds: text that goes into the next shuffle.'
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - type
      additionalProperties: false
    TienlenReplay:
      type: object
      properties:
        format:
          type: string
          const: cardshed-replay
        format_version:
          type: integer
          const: 1
        game:
          type: string
          const: tienlen
        events:
          type: array
          items:
            $ref: '#/components/schemas/TienlenEvent'
      required:
      - events
      - format
      - format_version
      - game
    TienlenRules:
      type: object
      properties:
        pass_locks_out:
          type: boolean
          description: Once you pass, you sit out the rest of the trick.
        hand_size:
          type:
          - 'null'
          - integer
          enum:
          - null
          - 13
          description: Deal the whole deck, or 13 cards each however few are playing.
        scoring:
          type: string
          enum:
          - places
          - cards_left
          description: Play on for places, or stop when someone goes out and pay them a point for each card you
            hold (đếm lá).
        instant_wins:
          type: boolean
          description: A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs
            in a row or any six pairs (tới trắng).
        penalties:
          type: boolean
          description: You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes
            out before you have played (chặt, thối, cóng).
        four_pairs_after_pass:
          type: boolean
          description: Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb.
            Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
        more_instant_wins:
          type: boolean
          description: Thirteen cards of one colour also win at once, and so do all four 3s in a round that the
            lowest card would open.
      required:
      - four_pairs_after_pass
      - hand_size
      - instant_wins
      - more_instant_wins
      - pass_locks_out
      - penalties
      - scoring
    TienlenSeat:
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
        stand_in_for:
          type:
          - string
          - 'null'
          description: The player whose cards the bot holds.
        stand_in_for_bot:
          type:
          - string
          - 'null'
          description: The level of another bot whose cards the bot holds.
        held_for:
          type:
          - string
          - 'null'
          description: The player who can take this seat back.
        counts_for_bot:
          type:
          - string
          - 'null'
          description: 'If the person came back too late to own this round: its owner''s level.'
        reserved_for:
          anyOf:
          - $ref: '#/components/schemas/Reservation'
          - type: 'null'
          description: Who gets the seat when it opens.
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
      required:
      - bot
      - cards
      - counts_for_bot
      - hand
      - held_for
      - name
      - place
      - player
      - reserved_for
      - score
      - stand_in
      - stand_in_for
      - stand_in_for_bot
    TienlenStyleName:
      type: string
      enum:
      - southern
      - count_cards
    TienlenTable:
      type: object
      properties:
        to_beat:
          anyOf:
          - $ref: '#/components/schemas/TienlenPlay'
          - type: 'null'
          description: Null when a trick is to be led.
        passed:
          type: array
          description: The seats whose pass still holds.
          items:
            type: integer
        chop:
          anyOf:
          - $ref: '#/components/schemas/TienlenChop'
          - type: 'null'
          description: 'With `penalties`: what is owed.'
        frozen:
          type: array
          description: 'With `penalties`: the seats that dropped out.'
          items:
            type: integer
        payments:
          type: array
          description: 'With `penalties`: the round''s so far.'
          items:
            $ref: '#/components/schemas/Payment'
        won_at_once:
          anyOf:
          - $ref: '#/components/schemas/TienlenInstantWin'
          - type: 'null'
          description: With `instant_wins`.
      required:
      - passed
      - to_beat
    TienlenTournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          const: tienlen
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
        finish_reason:
          type:
          - string
          - 'null'
          enum:
          - played_out
          - closed
          - deserted
          - idle
          - too_long
          - null
        version:
          type: integer
          description: The number of its last event.
        organiser:
          type: string
          description: Their player's id.
        organiser_name:
          type: string
        invite:
          type:
          - string
          - 'null'
          description: For the organiser and the entrants, until it is over.
        format:
          type: string
          enum:
          - swiss
          - rotation
          - knockout
        seats:
          type: integer
          description: The most at a table.
        rounds:
          type: integer
        turn_seconds:
          type: integer
        bot_seconds:
          type: number
        style:
          type:
          - string
          - 'null'
        rules:
          $ref: '#/components/schemas/TienlenRules'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
        pause_seconds:
          type:
          - number
          - 'null'
        public:
          type: boolean
        club:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        stage:
          type: integer
          description: The latest that has begun, and 0 before the first.
        stages:
          type:
          - integer
          - 'null'
          description: How many there are to be, as far as is known. Null for a knockout.
        stages_finished:
          type: integer
        is_last_stage:
          type: boolean
          description: No stage follows the latest. In a knockout, it is the final.
        takes_newcomers:
          type: boolean
          description: False once it is full or over, and once a knockout has begun.
        takes_bots:
          type: boolean
          description: The organiser can enter one more.
        entrants:
          type: integer
          description: How many there are, with those who are paused.
        ranked:
          type: integer
          description: How many rows the standings have. Someone who is removed keeps a row that has a result.
        tables:
          type: integer
          description: How many the latest stage has.
        tables_playing:
          type: integer
        waits_for:
          type:
          - string
          - 'null'
          enum:
          - organiser
          - entrants
          - time
          - tables
          - null
          description: '`entrants` while fewer than two can play. Null once it is over.'
        next_stage_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null during a stage, and if the next waits for the organiser.
        your_game:
          type:
          - string
          - 'null'
          description: The id of the game that you are to play now.
        you:
          anyOf:
          - $ref: '#/components/schemas/Entrant'
          - type: 'null'
          description: Your own row of the standings.
        standings:
          type: array
          description: The first 20.
          items:
            $ref: '#/components/schemas/Entrant'
        announcements:
          type: array
          description: The latest 10, oldest first. For the organiser and the entrants.
          items:
            $ref: '#/components/schemas/Announcement'
      required:
      - announcements
      - bot_seconds
      - club
      - created_at
      - entrants
      - finish_reason
      - format
      - game
      - id
      - invite
      - is_last_stage
      - name
      - next_stage_at
      - organiser
      - organiser_name
      - pause_seconds
      - public
      - ranked
      - rounds
      - rules
      - seats
      - stage
      - stages
      - stages_finished
      - standings
      - starts_at
      - status
      - style
      - tables
      - tables_playing
      - takes_bots
      - takes_newcomers
      - turn_seconds
      - updated_at
      - version
      - waits_for
      - you
      - your_game
    TienlenTrickWonEvent:
      type: object
      properties:
        type:
          type: string
          const: trick_won
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    TienlenView:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          const: tienlen
        status:
          type: string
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
        last_round:
          type: boolean
          description: No round follows the one that was dealt last.
        rules:
          $ref: '#/components/schemas/TienlenRules'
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
          type:
          - string
          - 'null'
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
          format: date-time
          description: When a bot moves for the people in turn.
        commitment:
          type:
          - string
          - 'null'
          description: SHA-256 of the seed of the round being played, else of the next.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/TienlenSeat'
        table:
          anyOf:
          - $ref: '#/components/schemas/TienlenTable'
          - type: 'null'
          description: Null until the first deal.
        moves:
          type: array
          description: Your legal moves, one for each distinct strength.
          items:
            $ref: '#/components/schemas/TienlenMove'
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
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game will be deleted.
        finish_reason:
          type:
          - string
          - 'null'
          enum:
          - played_out
          - closed
          - deserted
          - too_long
          - imported
          - idle
          - null
        standings:
          type: array
          description: Everyone who was ever dealt in, best first.
          items:
            $ref: '#/components/schemas/Standing'
        round_results:
          type: array
          description: Of the latest round, from its end until the next deal.
          items:
            $ref: '#/components/schemas/RoundResult'
        forfeited:
          type: array
          description: 'Once the game is over: the players whom leaving put after those who stayed.'
          items:
            type: string
        rematch:
          type:
          - string
          - 'null'
          description: The id of the game that follows this one.
        rematch_by:
          anyOf:
          - $ref: '#/components/schemas/Reservation'
          - type: 'null'
          description: Who asked for it first.
        may_rematch:
          type: boolean
          description: You may ask for a rematch, or sit down in it.
        phrases_only:
          type: boolean
          description: The chat takes only the fixed phrases.
        metadata:
          type:
          - object
          - 'null'
          description: What the host sent at creation, for that host alone.
          additionalProperties: true
        style:
          type:
          - string
          - 'null'
        shuffle_seats:
          type: boolean
        bot_seconds:
          type: number
          description: The least time that a bot takes over a move.
        match:
          type: boolean
        rated:
          type: boolean
        quitting_forfeits:
          type: boolean
          description: Whoever leaves holding cards, and is not back by the end, is last.
        tournament:
          type:
          - string
          - 'null'
          description: The id of the tournament whose table this is.
        stage:
          type:
          - integer
          - 'null'
          description: Of that tournament.
        club:
          type:
          - string
          - 'null'
          description: The id of the club in which it is played.
        bots_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When bots fill a waiting match.
        joinable:
          type: boolean
          description: A seat can be taken or reserved.
        removed:
          type: array
          description: The players whom the host removed, and who need the present invite.
          items:
            type: string
        ends_without:
          type:
          - string
          - 'null'
          description: The player whose leaving would end the game.
        seats_droppable:
          type: boolean
          description: There are open seats, and the host can start without them.
        may_hurry:
          type: boolean
          description: You may hurry those whom the table waits for.
        hurried:
          type: array
          description: The players who must act by `deadline`.
          items:
            type: string
      required:
      - bot_seconds
      - bots_at
      - club
      - commitment
      - created_at
      - deadline
      - ends_without
      - expires_at
      - finish_reason
      - forfeited
      - game
      - hints
      - host
      - hurried
      - id
      - imported
      - invite
      - joinable
      - last_round
      - match
      - may_hurry
      - may_rematch
      - metadata
      - moves
      - must_open_with
      - phrases_only
      - playable
      - preset
      - public
      - quitting_forfeits
      - rated
      - rematch
      - rematch_by
      - removed
      - round
      - round_results
      - rounds
      - rounds_finished
      - rules
      - seats
      - seats_droppable
      - shuffle_seats
      - stage
      - standings
      - status
      - style
      - table
      - tournament
      - turn
      - turn_seconds
      - updated_at
      - version
      - you
    TienlenWonAtOnceEvent:
      type: object
      properties:
        type:
          type: string
          const: won_at_once
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        kind:
          type: string
          enum:
          - dragon
          - four_twos
          - five_pairs
          - six_pairs
          - one_colour
          - four_threes
        cards:
          type: array
          items:
            type: string
      required:
      - at
      - cards
      - kind
      - seat
      - type
      - version
    TimedOutEvent:
      type: object
      properties:
        type:
          type: string
          const: timed_out
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    Tournament:
      oneOf:
      - $ref: '#/components/schemas/TienlenTournament'
      - $ref: '#/components/schemas/VandtiaTournament'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenTournament'
          vandtia: '#/components/schemas/VandtiaTournament'
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
    TurnBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: turn_began
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    Update:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        view:
          $ref: '#/components/schemas/View'
      required:
      - events
      - view
    VandtiaBurnedEvent:
      type: object
      properties:
        type:
          type: string
          const: burned
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        count:
          type: integer
      required:
      - at
      - count
      - seat
      - type
      - version
    VandtiaChanceMove:
      type: object
      properties:
        type:
          type: string
          const: chance
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - type
      additionalProperties: false
    VandtiaChancedEvent:
      type: object
      properties:
        type:
          type: string
          const: chanced
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        card:
          type: string
        fits:
          type: boolean
          description: If not, the seat picks up the pile.
        top:
          type:
          - string
          - 'null'
          description: The rank that counts as the top of the pile, if any does.
        or_lower:
          type: boolean
          description: An ordinary card must be no higher than `top`.
      required:
      - at
      - card
      - fits
      - or_lower
      - seat
      - type
      - version
    VandtiaCreatedEvent:
      type: object
      properties:
        type:
          type: string
          const: created
        version:
          type: integer
        at:
          type: string
          format: date-time
        game:
          type: string
          const: vandtia
        seats:
          type: integer
        host:
          type:
          - string
          - 'null'
        rounds:
          type:
          - integer
          - 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
        public:
          type: boolean
        hints:
          type: boolean
        rules:
          $ref: '#/components/schemas/VandtiaPartialRules'
          description: The options that there were when the game was created.
        style:
          type:
          - string
          - 'null'
        shuffle_seats:
          type: boolean
        bot_seconds:
          type: number
        match:
          type: boolean
        rated:
          type: boolean
        bots_after_seconds:
          type:
          - number
          - 'null'
        edition:
          type: integer
          description: Of the rules for seats, clocks and standings. A game keeps the one it began under.
        quitting_forfeits:
          type: boolean
          description: Whoever leaves holding cards, and is not back by the end, is last.
        tournament:
          type:
          - string
          - 'null'
        stage:
          type:
          - integer
          - 'null'
        preset:
          type: boolean
        deal:
          $ref: '#/components/schemas/VandtiaDeal'
          description: The chosen cards, when nothing is hidden.
        opener:
          type:
          - integer
          - 'null'
        moves:
          type: array
          description: How a fork's position arose.
          items:
            $ref: '#/components/schemas/PastMove'
      required:
      - at
      - bot_seconds
      - bots_after_seconds
      - edition
      - game
      - hints
      - host
      - match
      - preset
      - public
      - quitting_forfeits
      - rated
      - rounds
      - rules
      - seats
      - shuffle_seats
      - stage
      - style
      - tournament
      - turn_seconds
      - type
      - version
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
    VandtiaDealtEvent:
      type: object
      properties:
        type:
          type: string
          const: dealt
        version:
          type: integer
        at:
          type: string
          format: date-time
        counts:
          type: array
          description: How many cards each seat got in hand.
          items:
            type: integer
        hands:
          type: array
          description: By seat. Null unless you may see it.
          items:
            type:
            - array
            - 'null'
            items:
              type: string
        face_up:
          type: array
          description: By seat.
          items:
            type: array
            items:
              type: string
        face_down:
          type: array
          description: How many each seat got.
          items:
            type: integer
        stock:
          type: integer
        face_down_cards:
          type: array
          description: When nothing is hidden.
          items:
            type: array
            items:
              type: string
        stock_cards:
          type: array
          description: 'When nothing is hidden: in the order in which they are drawn.'
          items:
            type: string
      required:
      - at
      - counts
      - face_down
      - face_up
      - hands
      - stock
      - type
      - version
    VandtiaDrewEvent:
      type: object
      properties:
        type:
          type: string
          const: drew
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        count:
          type: integer
        cards:
          type:
          - array
          - 'null'
          description: Null unless yours.
          items:
            type: string
      required:
      - at
      - cards
      - count
      - seat
      - type
      - version
    VandtiaEvent:
      oneOf:
      - $ref: '#/components/schemas/VandtiaCreatedEvent'
      - $ref: '#/components/schemas/SeedCommittedEvent'
      - $ref: '#/components/schemas/SeedRevealedEvent'
      - $ref: '#/components/schemas/SeatedEvent'
      - $ref: '#/components/schemas/SaltedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/SeatOpenedEvent'
      - $ref: '#/components/schemas/ReturnedEvent'
      - $ref: '#/components/schemas/ReservedEvent'
      - $ref: '#/components/schemas/ReservationEndedEvent'
      - $ref: '#/components/schemas/InviteReplacedEvent'
      - $ref: '#/components/schemas/SeatsRearrangedEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/StartedEvent'
      - $ref: '#/components/schemas/RoundBeganEvent'
      - $ref: '#/components/schemas/TimedOutEvent'
      - $ref: '#/components/schemas/HurriedEvent'
      - $ref: '#/components/schemas/ClockRestartedEvent'
      - $ref: '#/components/schemas/FinishedEvent'
      - $ref: '#/components/schemas/AbandonedEvent'
      - $ref: '#/components/schemas/RematchOfferedEvent'
      - $ref: '#/components/schemas/VandtiaDealtEvent'
      - $ref: '#/components/schemas/OpeningSetEvent'
      - $ref: '#/components/schemas/VandtiaPhaseBeganEvent'
      - $ref: '#/components/schemas/TurnBeganEvent'
      - $ref: '#/components/schemas/ReadiedEvent'
      - $ref: '#/components/schemas/WentOutEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/VandtiaSwappedEvent'
      - $ref: '#/components/schemas/VandtiaStackedEvent'
      - $ref: '#/components/schemas/VandtiaPlayedEvent'
      - $ref: '#/components/schemas/VandtiaDrewEvent'
      - $ref: '#/components/schemas/VandtiaChancedEvent'
      - $ref: '#/components/schemas/VandtiaFlippedEvent'
      - $ref: '#/components/schemas/VandtiaPickedUpEvent'
      - $ref: '#/components/schemas/VandtiaBurnedEvent'
      - $ref: '#/components/schemas/VandtiaSkippedEvent'
      - $ref: '#/components/schemas/VandtiaKeptTurnEvent'
      - $ref: '#/components/schemas/VandtiaPositionRepeatedEvent'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/VandtiaCreatedEvent'
          seed_committed: '#/components/schemas/SeedCommittedEvent'
          seed_revealed: '#/components/schemas/SeedRevealedEvent'
          seated: '#/components/schemas/SeatedEvent'
          salted: '#/components/schemas/SaltedEvent'
          left: '#/components/schemas/LeftEvent'
          seat_opened: '#/components/schemas/SeatOpenedEvent'
          returned: '#/components/schemas/ReturnedEvent'
          reserved: '#/components/schemas/ReservedEvent'
          reservation_ended: '#/components/schemas/ReservationEndedEvent'
          invite_replaced: '#/components/schemas/InviteReplacedEvent'
          seats_rearranged: '#/components/schemas/SeatsRearrangedEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          started: '#/components/schemas/StartedEvent'
          round_began: '#/components/schemas/RoundBeganEvent'
          timed_out: '#/components/schemas/TimedOutEvent'
          hurried: '#/components/schemas/HurriedEvent'
          clock_restarted: '#/components/schemas/ClockRestartedEvent'
          finished: '#/components/schemas/FinishedEvent'
          abandoned: '#/components/schemas/AbandonedEvent'
          rematch_offered: '#/components/schemas/RematchOfferedEvent'
          dealt: '#/components/schemas/VandtiaDealtEvent'
          opening_set: '#/components/schemas/OpeningSetEvent'
          phase_began: '#/components/schemas/VandtiaPhaseBeganEvent'
          turn_began: '#/components/schemas/TurnBeganEvent'
          readied: '#/components/schemas/ReadiedEvent'
          went_out: '#/components/schemas/WentOutEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          swapped: '#/components/schemas/VandtiaSwappedEvent'
          stacked: '#/components/schemas/VandtiaStackedEvent'
          played: '#/components/schemas/VandtiaPlayedEvent'
          drew: '#/components/schemas/VandtiaDrewEvent'
          chanced: '#/components/schemas/VandtiaChancedEvent'
          flipped: '#/components/schemas/VandtiaFlippedEvent'
          picked_up: '#/components/schemas/VandtiaPickedUpEvent'
          burned: '#/components/schemas/VandtiaBurnedEvent'
          skipped: '#/components/schemas/VandtiaSkippedEvent'
          kept_turn: '#/components/schemas/VandtiaKeptTurnEvent'
          position_repeated: '#/components/schemas/VandtiaPositionRepeatedEvent'
    VandtiaFlipMove:
      type: object
      properties:
        type:
          type: string
          const: flip
        position:
          type: integer
          minimum: 0
          maximum: 2147483648
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - position
      - type
      additionalProperties: false
    VandtiaFlippedEvent:
      type: object
      properties:
        type:
          type: string
          const: flipped
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        position:
          type: integer
        card:
          type: string
        fits:
          type: boolean
          description: If not, the seat picks up the pile.
        top:
          type:
          - string
          - 'null'
          description: The rank that counts as the top of the pile, if any does.
        or_lower:
          type: boolean
          description: An ordinary card must be no higher than `top`.
      required:
      - at
      - card
      - fits
      - or_lower
      - position
      - seat
      - type
      - version
    VandtiaKeptTurnEvent:
      type: object
      properties:
        type:
          type: string
          const: kept_turn
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    VandtiaMove:
      oneOf:
      - $ref: '#/components/schemas/VandtiaSwapMove'
      - $ref: '#/components/schemas/VandtiaStackMove'
      - $ref: '#/components/schemas/VandtiaReadyMove'
      - $ref: '#/components/schemas/VandtiaPlayMove'
      - $ref: '#/components/schemas/VandtiaChanceMove'
      - $ref: '#/components/schemas/VandtiaPickUpMove'
      - $ref: '#/components/schemas/VandtiaFlipMove'
      discriminator:
        propertyName: type
        mapping:
          swap: '#/components/schemas/VandtiaSwapMove'
          stack: '#/components/schemas/VandtiaStackMove'
          ready: '#/components/schemas/VandtiaReadyMove'
          play: '#/components/schemas/VandtiaPlayMove'
          chance: '#/components/schemas/VandtiaChanceMove'
          pick_up: '#/components/schemas/VandtiaPickUpMove'
          flip: '#/components/schemas/VandtiaFlipMove'
    VandtiaNewGame:
      type: object
      properties:
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Null plays on until the game is closed. The default is 1.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1209600
          description: Null is no clock.
        public:
          type: boolean
          description: The default is false.
        hints:
          type: boolean
          description: The default is false.
        shuffle_seats:
          type: boolean
          description: Draw the seats at the first deal.
        bot_seconds:
          type: number
          minimum: 0
          maximum: 10
          description: The least time that a bot takes over a move. The default is 0.
        metadata:
          type:
          - object
          - 'null'
          description: Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
          additionalProperties: true
        club:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
          description: One of your clubs. Its members find this in its lists, and need no invite.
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
          const: vandtia
        style:
          anyOf:
          - $ref: '#/components/schemas/VandtiaStyleName'
          - type: 'null'
          description: A named set of `rules`.
        rules:
          $ref: '#/components/schemas/VandtiaNewRules'
          description: These override the style's.
        deal:
          anyOf:
          - $ref: '#/components/schemas/VandtiaDeal'
          - type: 'null'
          description: The first round's cards.
      required:
      - game
      - seats
      additionalProperties: false
    VandtiaNewMatch:
      type: object
      properties:
        game:
          type: string
          const: vandtia
        seats:
          type: integer
          minimum: 2
          maximum: 8
          description: How many play.
        style:
          anyOf:
          - $ref: '#/components/schemas/VandtiaStyleName'
          - type: 'null'
          description: A named set of `rules`.
        bots_after_seconds:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 3600
          description: Bots fill the table after at most this long. Null never. The default is 20.0.
        rated:
          type: boolean
          description: The default is true.
      required:
      - game
      - seats
      additionalProperties: false
    VandtiaNewRules:
      type: object
      properties:
        no_special_finish:
          type: boolean
          description: You may not go out on a 2, a 10 or an ace.
        deal_size:
          type: integer
          enum:
          - 3
          - 4
          description: This is how many cards you get face down, face up and in hand.
        invisible_seven:
          type: boolean
          description: A 7 goes on anything, and the card under it still counts.
        stacking:
          type: boolean
          description: Before play, you may lay hand cards on anyone's matching face-up cards.
        voluntary_chance:
          type: boolean
          description: You may take a chance although you could play.
        voluntary_pick_up:
          type: boolean
          description: You may pick up the pile although you could play.
        chance:
          type: boolean
          description: When nothing fits, you may try the top card of the stock.
        invisible_three:
          type: boolean
          description: A 3 goes on anything, and the card under it still counts.
        invisible_five:
          type: boolean
          description: A 5 goes on anything, and the card under it still counts.
        seven_or_lower:
          type: boolean
          description: On a 7 you must play a 7 or lower, or a special card.
        eight_skips:
          type: boolean
          description: Each 8 that you lay makes one player miss their turn.
        two_plays_again:
          type: boolean
          description: After laying a 2, you play again on top of it.
        stalemate:
          type: string
          enum:
          - shared
          - fewest_cards
          description: This decides the places of those who still hold cards when a round goes in circles.
      additionalProperties: false
    VandtiaNewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 640
          description: At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
        game:
          type: string
          const: vandtia
        format:
          type: string
          enum:
          - swiss
          - rotation
          - knockout
          description: The default is "swiss".
        seats:
          type: integer
          minimum: 2
          maximum: 8
          description: The most at a table. The default is 4.
        stages:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: Null is enough for the entrants. Not for `knockout`.
        rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: At each table. The default is 1.
        turn_seconds:
          type: integer
          minimum: 1
          maximum: 1209600
          description: Every table has a clock. The default is 30.
        bot_seconds:
          type: number
          minimum: 0
          maximum: 10
          description: The least time that a bot takes over a move. The default is 0.0.
        style:
          anyOf:
          - $ref: '#/components/schemas/VandtiaStyleName'
          - type: 'null'
          description: A named set of `rules`.
        rules:
          $ref: '#/components/schemas/VandtiaNewRules'
          description: These override the style's.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: At most 366 days ahead. Null waits for the organiser.
        pause_seconds:
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 2678400
          description: Between stages. Null waits for the organiser. The default is 15.0.
        public:
          type: boolean
          description: The default is false.
        club:
          type:
          - string
          - 'null'
          pattern: ^.{1,64}$
          description: A club of yours. Its members need no invite.
      required:
      - game
      - name
      additionalProperties: false
    VandtiaPartialRules:
      type: object
      properties:
        no_special_finish:
          type: boolean
          description: You may not go out on a 2, a 10 or an ace.
        deal_size:
          type: integer
          enum:
          - 3
          - 4
          description: This is how many cards you get face down, face up and in hand.
        invisible_seven:
          type: boolean
          description: A 7 goes on anything, and the card under it still counts.
        stacking:
          type: boolean
          description: Before play, you may lay hand cards on anyone's matching face-up cards.
        voluntary_chance:
          type: boolean
          description: You may take a chance although you could play.
        voluntary_pick_up:
          type: boolean
          description: You may pick up the pile although you could play.
        chance:
          type: boolean
          description: When nothing fits, you may try the top card of the stock.
        invisible_three:
          type: boolean
          description: A 3 goes on anything, and the card under it still counts.
        invisible_five:
          type: boolean
          description: A 5 goes on anything, and the card under it still counts.
        seven_or_lower:
          type: boolean
          description: On a 7 you must play a 7 or lower, or a special card.
        eight_skips:
          type: boolean
          description: Each 8 that you lay makes one player miss their turn.
        two_plays_again:
          type: boolean
          description: After laying a 2, you play again on top of it.
        stalemate:
          type: string
          enum:
          - shared
          - fewest_cards
          description: This decides the places of those who still hold cards when a round goes in circles.
    VandtiaPhaseBeganEvent:
      type: object
      properties:
        type:
          type: string
          const: phase_began
        version:
          type: integer
        at:
          type: string
          format: date-time
        phase:
          type: string
          enum:
          - swap
          - stack
          - play
      required:
      - at
      - phase
      - type
      - version
    VandtiaPickUpMove:
      type: object
      properties:
        type:
          type: string
          const: pick_up
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - type
      additionalProperties: false
    VandtiaPickedUpEvent:
      type: object
      properties:
        type:
          type: string
          const: picked_up
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
      required:
      - at
      - cards
      - seat
      - type
      - version
    VandtiaPlayMove:
      type: object
      properties:
        type:
          type: string
          const: play
        cards:
          type: array
          maxItems: 104
          items:
            type: string
            example: 10H
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - cards
      - type
      additionalProperties: false
    VandtiaPlayedEvent:
      type: object
      properties:
        type:
          type: string
          const: played
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
        from:
          type: string
          enum:
          - hand
          - face_up
        top:
          type:
          - string
          - 'null'
          description: The rank that counts as the top of the pile, if any does.
        or_lower:
          type: boolean
          description: An ordinary card must be no higher than `top`.
      required:
      - at
      - cards
      - from
      - or_lower
      - seat
      - type
      - version
    VandtiaPositionRepeatedEvent:
      type: object
      properties:
        type:
          type: string
          const: position_repeated
        version:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      - version
    VandtiaReadyMove:
      type: object
      properties:
        type:
          type: string
          const: ready
        salt:
          type: string
          minLength: 0
          maxLength: 64
          description: 'Between rounds: text that goes into the next shuffle.'
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - type
      additionalProperties: false
    VandtiaReplay:
      type: object
      properties:
        format:
          type: string
          const: cardshed-replay
        format_version:
          type: integer
          const: 1
        game:
          type: string
          const: vandtia
        events:
          type: array
          items:
            $ref: '#/components/schemas/VandtiaEvent'
      required:
      - events
      - format
      - format_version
      - game
    VandtiaRules:
      type: object
      properties:
        no_special_finish:
          type: boolean
          description: You may not go out on a 2, a 10 or an ace.
        deal_size:
          type: integer
          enum:
          - 3
          - 4
          description: This is how many cards you get face down, face up and in hand.
        invisible_seven:
          type: boolean
          description: A 7 goes on anything, and the card under it still counts.
        stacking:
          type: boolean
          description: Before play, you may lay hand cards on anyone's matching face-up cards.
        voluntary_chance:
          type: boolean
          description: You may take a chance although you could play.
        voluntary_pick_up:
          type: boolean
          description: You may pick up the pile although you could play.
        chance:
          type: boolean
          description: When nothing fits, you may try the top card of the stock.
        invisible_three:
          type: boolean
          description: A 3 goes on anything, and the card under it still counts.
        invisible_five:
          type: boolean
          description: A 5 goes on anything, and the card under it still counts.
        seven_or_lower:
          type: boolean
          description: On a 7 you must play a 7 or lower, or a special card.
        eight_skips:
          type: boolean
          description: Each 8 that you lay makes one player miss their turn.
        two_plays_again:
          type: boolean
          description: After laying a 2, you play again on top of it.
        stalemate:
          type: string
          enum:
          - shared
          - fewest_cards
          description: This decides the places of those who still hold cards when a round goes in circles.
      required:
      - chance
      - deal_size
      - eight_skips
      - invisible_five
      - invisible_seven
      - invisible_three
      - no_special_finish
      - seven_or_lower
      - stacking
      - stalemate
      - two_plays_again
      - voluntary_chance
      - voluntary_pick_up
    VandtiaSeat:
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
        stand_in_for:
          type:
          - string
          - 'null'
          description: The player whose cards the bot holds.
        stand_in_for_bot:
          type:
          - string
          - 'null'
          description: The level of another bot whose cards the bot holds.
        held_for:
          type:
          - string
          - 'null'
          description: The player who can take this seat back.
        counts_for_bot:
          type:
          - string
          - 'null'
          description: 'If the person came back too late to own this round: its owner''s level.'
        reserved_for:
          anyOf:
          - $ref: '#/components/schemas/Reservation'
          - type: 'null'
          description: Who gets the seat when it opens.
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
          description: The piles by position, once cards are dealt.
          items:
            type: array
            items:
              type: string
        face_down:
          type: array
          description: Where a card lies, once cards are dealt.
          items:
            type: boolean
        face_down_cards:
          type: array
          description: When nothing is hidden.
          items:
            type:
            - string
            - 'null'
      required:
      - bot
      - cards
      - counts_for_bot
      - hand
      - held_for
      - name
      - place
      - player
      - reserved_for
      - score
      - stand_in
      - stand_in_for
      - stand_in_for_bot
    VandtiaSkippedEvent:
      type: object
      properties:
        type:
          type: string
          const: skipped
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
    VandtiaStackMove:
      type: object
      properties:
        type:
          type: string
          const: stack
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
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - card
      - position
      - seat
      - type
      additionalProperties: false
    VandtiaStackedEvent:
      type: object
      properties:
        type:
          type: string
          const: stacked
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        card:
          type: string
        onto:
          type: integer
          description: A seat.
        position:
          type: integer
      required:
      - at
      - card
      - onto
      - position
      - seat
      - type
      - version
    VandtiaStyleName:
      type: string
      const: shithead
    VandtiaSwapMove:
      type: object
      properties:
        type:
          type: string
          const: swap
        card:
          type: string
          example: 10H
        position:
          type: integer
          minimum: 0
          maximum: 2147483648
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483648
          description: Refuse the move if the game has gone on from this version.
      required:
      - card
      - position
      - type
      additionalProperties: false
    VandtiaSwappedEvent:
      type: object
      properties:
        type:
          type: string
          const: swapped
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        card:
          type: string
        position:
          type: integer
        taken:
          type: string
      required:
      - at
      - card
      - position
      - seat
      - taken
      - type
      - version
    VandtiaTable:
      type: object
      properties:
        phase:
          type: string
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
          description: How many cards are left to draw.
        burned:
          type: integer
          description: How many cards are out of the round.
        stock_cards:
          type: array
          description: 'When nothing is hidden: in the order in which they are drawn.'
          items:
            type: string
        top:
          type:
          - string
          - 'null'
          description: The rank that counts as the top of the pile, if any does.
        or_lower:
          type: boolean
          description: An ordinary card must be no higher than `top`.
        special:
          type: array
          description: The ranks that go on anything.
          items:
            type: string
        idle_turns:
          type: integer
          description: How many turns in a row have ended without progress.
      required:
      - burned
      - idle_turns
      - or_lower
      - phase
      - pile
      - special
      - stock
      - top
    VandtiaTournament:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
          const: vandtia
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
        finish_reason:
          type:
          - string
          - 'null'
          enum:
          - played_out
          - closed
          - deserted
          - idle
          - too_long
          - null
        version:
          type: integer
          description: The number of its last event.
        organiser:
          type: string
          description: Their player's id.
        organiser_name:
          type: string
        invite:
          type:
          - string
          - 'null'
          description: For the organiser and the entrants, until it is over.
        format:
          type: string
          enum:
          - swiss
          - rotation
          - knockout
        seats:
          type: integer
          description: The most at a table.
        rounds:
          type: integer
        turn_seconds:
          type: integer
        bot_seconds:
          type: number
        style:
          type:
          - string
          - 'null'
        rules:
          $ref: '#/components/schemas/VandtiaRules'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
        pause_seconds:
          type:
          - number
          - 'null'
        public:
          type: boolean
        club:
          type:
          - string
          - 'null'
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        stage:
          type: integer
          description: The latest that has begun, and 0 before the first.
        stages:
          type:
          - integer
          - 'null'
          description: How many there are to be, as far as is known. Null for a knockout.
        stages_finished:
          type: integer
        is_last_stage:
          type: boolean
          description: No stage follows the latest. In a knockout, it is the final.
        takes_newcomers:
          type: boolean
          description: False once it is full or over, and once a knockout has begun.
        takes_bots:
          type: boolean
          description: The organiser can enter one more.
        entrants:
          type: integer
          description: How many there are, with those who are paused.
        ranked:
          type: integer
          description: How many rows the standings have. Someone who is removed keeps a row that has a result.
        tables:
          type: integer
          description: How many the latest stage has.
        tables_playing:
          type: integer
        waits_for:
          type:
          - string
          - 'null'
          enum:
          - organiser
          - entrants
          - time
          - tables
          - null
          description: '`entrants` while fewer than two can play. Null once it is over.'
        next_stage_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null during a stage, and if the next waits for the organiser.
        your_game:
          type:
          - string
          - 'null'
          description: The id of the game that you are to play now.
        you:
          anyOf:
          - $ref: '#/components/schemas/Entrant'
          - type: 'null'
          description: Your own row of the standings.
        standings:
          type: array
          description: The first 20.
          items:
            $ref: '#/components/schemas/Entrant'
        announcements:
          type: array
          description: The latest 10, oldest first. For the organiser and the entrants.
          items:
            $ref: '#/components/schemas/Announcement'
      required:
      - announcements
      - bot_seconds
      - club
      - created_at
      - entrants
      - finish_reason
      - format
      - game
      - id
      - invite
      - is_last_stage
      - name
      - next_stage_at
      - organiser
      - organiser_name
      - pause_seconds
      - public
      - ranked
      - rounds
      - rules
      - seats
      - stage
      - stages
      - stages_finished
      - standings
      - starts_at
      - status
      - style
      - tables
      - tables_playing
      - takes_bots
      - takes_newcomers
      - turn_seconds
      - updated_at
      - version
      - waits_for
      - you
      - your_game
    VandtiaView:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          const: vandtia
        status:
          type: string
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
        last_round:
          type: boolean
          description: No round follows the one that was dealt last.
        rules:
          $ref: '#/components/schemas/VandtiaRules'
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
          type:
          - string
          - 'null'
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
          format: date-time
          description: When a bot moves for the people in turn.
        commitment:
          type:
          - string
          - 'null'
          description: SHA-256 of the seed of the round being played, else of the next.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/VandtiaSeat'
        table:
          anyOf:
          - $ref: '#/components/schemas/VandtiaTable'
          - type: 'null'
          description: Null until the first deal.
        moves:
          type: array
          description: Your legal moves, one for each distinct strength.
          items:
            $ref: '#/components/schemas/VandtiaMove'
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
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game will be deleted.
        finish_reason:
          type:
          - string
          - 'null'
          enum:
          - played_out
          - closed
          - deserted
          - too_long
          - imported
          - idle
          - null
        standings:
          type: array
          description: Everyone who was ever dealt in, best first.
          items:
            $ref: '#/components/schemas/Standing'
        round_results:
          type: array
          description: Of the latest round, from its end until the next deal.
          items:
            $ref: '#/components/schemas/RoundResult'
        forfeited:
          type: array
          description: 'Once the game is over: the players whom leaving put after those who stayed.'
          items:
            type: string
        rematch:
          type:
          - string
          - 'null'
          description: The id of the game that follows this one.
        rematch_by:
          anyOf:
          - $ref: '#/components/schemas/Reservation'
          - type: 'null'
          description: Who asked for it first.
        may_rematch:
          type: boolean
          description: You may ask for a rematch, or sit down in it.
        phrases_only:
          type: boolean
          description: The chat takes only the fixed phrases.
        metadata:
          type:
          - object
          - 'null'
          description: What the host sent at creation, for that host alone.
          additionalProperties: true
        style:
          type:
          - string
          - 'null'
        shuffle_seats:
          type: boolean
        bot_seconds:
          type: number
          description: The least time that a bot takes over a move.
        match:
          type: boolean
        rated:
          type: boolean
        quitting_forfeits:
          type: boolean
          description: Whoever leaves holding cards, and is not back by the end, is last.
        tournament:
          type:
          - string
          - 'null'
          description: The id of the tournament whose table this is.
        stage:
          type:
          - integer
          - 'null'
          description: Of that tournament.
        club:
          type:
          - string
          - 'null'
          description: The id of the club in which it is played.
        bots_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When bots fill a waiting match.
        joinable:
          type: boolean
          description: A seat can be taken or reserved.
        removed:
          type: array
          description: The players whom the host removed, and who need the present invite.
          items:
            type: string
        ends_without:
          type:
          - string
          - 'null'
          description: The player whose leaving would end the game.
        seats_droppable:
          type: boolean
          description: There are open seats, and the host can start without them.
        may_hurry:
          type: boolean
          description: You may hurry those whom the table waits for.
        hurried:
          type: array
          description: The players who must act by `deadline`.
          items:
            type: string
      required:
      - bot_seconds
      - bots_at
      - club
      - commitment
      - created_at
      - deadline
      - ends_without
      - expires_at
      - finish_reason
      - forfeited
      - game
      - hints
      - host
      - hurried
      - id
      - imported
      - invite
      - joinable
      - last_round
      - match
      - may_hurry
      - may_rematch
      - metadata
      - moves
      - must_open_with
      - phrases_only
      - playable
      - preset
      - public
      - quitting_forfeits
      - rated
      - rematch
      - rematch_by
      - removed
      - round
      - round_results
      - rounds
      - rounds_finished
      - rules
      - seats
      - seats_droppable
      - shuffle_seats
      - stage
      - standings
      - status
      - style
      - table
      - tournament
      - turn
      - turn_seconds
      - updated_at
      - version
      - you
    View:
      oneOf:
      - $ref: '#/components/schemas/TienlenView'
      - $ref: '#/components/schemas/VandtiaView'
      discriminator:
        propertyName: game
        mapping:
          tienlen: '#/components/schemas/TienlenView'
          vandtia: '#/components/schemas/VandtiaView'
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
          description: The next page's `cursor`.
      required:
      - items
      - next
    WentOutEvent:
      type: object
      properties:
        type:
          type: string
          const: went_out
        version:
          type: integer
        at:
          type: string
          format: date-time
        seat:
          type: integer
        place:
          type: integer
      required:
      - at
      - place
      - seat
      - type
      - version
    WorkingCode:
      type: object
      properties:
        lasting:
          type: boolean
          description: It is your recovery code.
        made_by:
          type:
          - string
          - 'null'
          description: The `id` of the device that made it.
        created_at:
          type: string
          format: date-time
        expires_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - created_at
      - expires_at
      - lasting
      - made_by
    WorkingCodePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WorkingCode'
        next:
          type:
          - string
          - 'null'
          description: The next page's `cursor`.
      required:
      - items
      - next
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
    cursor_expired:
      value:
        type: about:blank
        title: Gone
        status: 410
        code: cursor_expired
        detail: 'items after this cursor are no longer kept: read your results, then ask again without a cursor'
        message:
          id: feed-cursor-expired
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
