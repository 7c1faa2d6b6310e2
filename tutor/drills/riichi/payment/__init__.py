"""The drill on turning han and fu into points. Importing a module adds its tasks."""

from tutor.drills.riichi.payment import amount, limit
from tutor.drills.riichi.payment.drill import PaymentDrill

__all__ = ["PaymentDrill", "amount", "limit"]
