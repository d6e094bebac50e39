"""Groups that outlive their tables: one link, rounds and standings for a whole evening."""
