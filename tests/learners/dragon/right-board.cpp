#include <iostream>
#include <vector>
using namespace std;

bool MAP[110][110];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, -1, 0, 1};
int N, x, y, d, g;
vector<int> dirs;

void nextGeneration() {
    int len = dirs.size();
    // 뒤에서부터 꺼내서 90도 돌린다
    for (int i = len - 1; i >= 0; i--) {
        int nd = (dirs[i] + 1) % 4;
        x += dx[nd];
        y += dy[nd];
        MAP[x][y] = true;
        dirs.push_back(nd);
    }
}

int countSquare() {
    int cnt = 0;
    for (int i = 0; i < 100; i++) {
        for (int j = 0; j < 100; j++) {
            if (MAP[i][j] && MAP[i + 1][j] && MAP[i][j + 1] && MAP[i + 1][j + 1]) {
                cnt++;
            }
        }
    }
    return cnt;
}

int main() {
    cin >> N;
    // board: MAP first=-1 marked!=0
    for (int i = 0; i < N; i++) {
        cin >> x >> y >> d >> g;
        dirs.clear();
        // 0세대
        MAP[x][y] = true;
        x += dx[d];
        y += dy[d];
        MAP[x][y] = true;
        dirs.push_back(d);
        // board: MAP
        for (int j = 0; j < g; j++) {
            nextGeneration();
            // board: MAP
        }
    }
    cout << countSquare() << '\n';
}
