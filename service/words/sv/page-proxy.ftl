proxy-too-large = det här är för stort för en proxy framför servern: den som driver servern kan höja gränsen
proxy-rate-limited = en proxy framför servern har fått för många anrop, så vänta lite
proxy-refuses = en proxy framför servern svarade { $status } och vill kanske ha en egen inloggning
proxy-gets-no-answer = en proxy svarade { $status }, eftersom servern bakom den är nere eller för långsam
