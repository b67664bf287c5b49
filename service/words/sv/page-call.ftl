page-notifications = Ge mig notiser
page-notifications-summary = När någon väntar på dig och fliken är öppen men dold.
page-notifications-blocked = Webbläsaren blockerar notiser. Tillåt dem i inställningarna för den här webbplatsen.
