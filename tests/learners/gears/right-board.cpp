#include <iostream>
using namespace std;

char gear[5][9];
int turnDir[5];

void clockwise(int n) {
    char last = gear[n][7];
    for (int i = 7; i > 0; i--) {
        gear[n][i] = gear[n][i - 1];
    }
    gear[n][0] = last;
}

void counterClockwise(int n) {
    char first = gear[n][0];
    for (int i = 0; i < 7; i++) {
        gear[n][i] = gear[n][i + 1];
    }
    gear[n][7] = first;
}

int main() {
    for (int i = 1; i <= 4; i++) cin >> gear[i];
    // board: gear size=4,8 from=1,0 steps=?
    int K;
    cin >> K;
    while (K--) {
        int num, dir;
        cin >> num >> dir;
        for (int i = 1; i <= 4; i++) turnDir[i] = 0;
        turnDir[num] = dir;
        // 왼쪽 확인
        for (int i = num; i > 1; i--) {
            if (gear[i][6] == gear[i - 1][2]) break;
            turnDir[i - 1] = -turnDir[i];
        }
        // 오른쪽 확인
        for (int i = num; i < 4; i++) {
            if (gear[i][2] == gear[i + 1][6]) break;
            turnDir[i + 1] = -turnDir[i];
        }
        for (int i = 1; i <= 4; i++) {
            if (turnDir[i] == 1) clockwise(i);
            else if (turnDir[i] == -1) counterClockwise(i);
        }
        // board: gear
    }
    int score = 0;
    if (gear[1][0] == '1') score += 1;
    if (gear[2][0] == '1') score += 2;
    if (gear[3][0] == '1') score += 4;
    if (gear[4][0] == '1') score += 8;
    cout << score << '\n';
    return 0;
}
