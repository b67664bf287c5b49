proxy-too-large = dette er for stort for en proxy foran serveren: den som driver serveren, kan heve grensen
proxy-rate-limited = en proxy foran serveren har fått for mange forespørsler, så vent litt
proxy-refuses = en proxy foran serveren svarte { $status } og vil kanskje ha en egen innlogging
proxy-gets-no-answer = en proxy svarte { $status }, fordi serveren bak den er nede eller for treg
