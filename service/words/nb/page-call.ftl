page-notifications = Gi meg varsler
page-notifications-summary = Når noen venter på deg og fanen er åpen, men skjult.
page-notifications-blocked = Nettleseren blokkerer varsler. Tillat dem i innstillingene for dette nettstedet.
