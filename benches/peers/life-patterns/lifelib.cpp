// Runs one engine of lifelib, and prints the population.
//   lifelib tiles RLE-CELLS GENERATIONS
//   lifelib hashlife FILE GENERATIONS
#include <cstdlib>
#include <iostream>
#include <string>

#include "pattern2.h"
#include "upattern.h"

int main(int count, char **args) {
    if (count != 4) return 2;
    const std::string engine = args[1], source = args[2];
    const uint64_t generations = std::stoull(args[3]);
    if (engine == "tiles") {
        apg::upattern<apg::VTile28, 28, 28> universe;
        universe.insertPattern(source);
        universe.advance(0, 0, generations);
        std::cout << universe.totalPopulation() << std::endl;
        // Freeing the tables is no part of the work.
        std::_Exit(0);
    }
    const int megabytes = 1000;
    const uint32_t prime = 1000000007;
    apg::lifetree<uint32_t, 1> tree(megabytes);
    apg::pattern start(&tree, source);
    std::cout << start.advance("b3s23", generations).popcount(prime) << std::endl;
    std::_Exit(0);
}
